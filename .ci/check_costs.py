"""Compares the assets and weights of cooks with what the engine's own cook made of the same projects.

Usage: check_costs.py WORLDCOOK COSTS
"""

import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from check_evidence import read_table

LEAST_FOUND, MOST_EXTRA, MOST_ERROR = 0.99, 0.02, 0.10
LOADED = """SELECT DISTINCT s.path, s.cooked_bytes FROM cell_assets c JOIN assets s ON s.id = c.asset_id
WHERE s.status = 'present'"""
WITHOUT_ASSETS = "SELECT (SELECT total(cooked_bytes) FROM cells) + (SELECT total(cooked_bytes) FROM levels)"


def report(passed: bool, text: str) -> bool:
    print("ok  " if passed else "FAIL", text)
    return passed


def check_project(worldcook: str, tables: Path, maps: list[str], folder: Path) -> bool:
    subprocess.run(["cmake", "-E", "tar", "xf", str((tables / "project.tar.zst").resolve())], cwd=folder, check=True)
    content = next(folder.rglob("*.uproject")).parent / "Content"
    sizes = {row["package"]: row for row in read_table(tables / "cooked-sizes.tsv")}
    truth = {package: int(row["cooked_bytes"]) for package, row in sizes.items()}
    loads = read_table(tables / "cooked-loads.tsv")
    passed = True
    ours: dict[str, float] = {}
    theirs: dict[str, float] = {}
    for level in maps:
        database = folder / "world.cells"
        command = [worldcook, "cook", str(content / f"{level.removeprefix('/Game/')}.umap"), "-o", str(database)]
        subprocess.run(command, check=True, capture_output=True)
        with closing(sqlite3.connect(database)) as connection:
            found = dict(connection.execute(LOADED).fetchall())
            ours[level] = connection.execute(WITHOUT_ASSETS).fetchone()[0]
        theirs[level] = sum(size for package, size in truth.items() if f"{package}/".startswith(f"{level}/"))

        # An asset with no uncooked file, or none on the way to it, cannot be found.
        loaded = {row["package"]: row["reachable"] == "1" for row in loads if row["map"] == level}
        wanted = {package: truth.get(package, 0) for package, reachable in loaded.items() if reachable}
        total = max(sum(wanted.values()), 1)
        share = 1 - sum(size for package, size in wanted.items() if package not in found) / total
        extra = sum(truth.get(package, size) for package, size in found.items() if package not in loaded) / total
        text = f"{level}: {share:.1%} of the bytes of {len(wanted)} assets found, {extra:.1%} extra"
        passed &= report(share >= LEAST_FOUND and extra <= MOST_EXTRA, text)
        ours |= found
        theirs |= wanted

    # A file that was edited after the engine's cook says nothing about the estimates.
    edited = {package for package, row in sizes.items() if row["source"] == "changed"}
    estimate, cooked = (sum(size for name, size in side.items() if name not in edited) for side in (ours, theirs))
    text = f"{tables.name}: {estimate:,.0f} bytes estimated, {cooked:,.0f} cooked, ratio {estimate / cooked:.3f}"
    return report(abs(estimate / cooked - 1) <= MOST_ERROR, text) and passed


def main(worldcook: str, costs: str) -> int:
    projects = read_table(Path(costs, "projects.tsv"))
    passed = bool(projects)
    for project in projects:
        with tempfile.TemporaryDirectory() as folder:
            passed &= check_project(worldcook, Path(costs, project["name"]), project["maps"].split(), Path(folder))
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
