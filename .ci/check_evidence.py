"""Compares cooks with what the engine's own cook and HLOD builder recorded about the corpus's maps.

Usage: check_evidence.py WORLDCOOK CORPUS_TABLES UNPACKED_CORPUS
"""

import csv
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

ORIGIN = ("instance_x", "instance_y", "instance_z")
ACTORS = """SELECT a.cell, iif(a.instance IS NULL, a.name, a.level || ':' || a.name), a.guid, i.x, i.y, i.z
FROM actors a LEFT JOIN instances i ON i.id = a.instance"""


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def disagreements(table: Path, database: Path) -> list[str]:
    with closing(sqlite3.connect(database)) as connection:
        cooked = connection.execute(ACTORS).fetchall()
    placed = {(cell, actor) for cell, actor, *_ in cooked}
    origins = {(cell, actor, guid): origin for cell, actor, guid, *origin in cooked}
    rows = read_table(table)
    problems = [] if rows else ["the table is empty"]
    for row in rows:
        key = row["cell"], row["actor"]
        if key not in placed:
            problems.append(f"{row['actor']} is not in {row['cell']}")
        elif row.get("guid"):
            origin = origins.get((*key, row["guid"]))
            if not origin or any(abs(ours - float(row[axis])) > 0.01 for ours, axis in zip(origin, ORIGIN)):
                problems.append(f"{row['actor']} has another guid or origin")
    # An HLOD lists only some of its cell's actors, but cooked cells list them all.
    if table.name.endswith(".cooked.tsv"):
        extra = placed - {(row["cell"], row["actor"]) for row in rows}
        problems += [f"the engine has no {actor} in {cell}" for cell, actor in sorted(extra) if cell != "Persistent"]
    return problems


def main(worldcook: str, tables: str, corpus: str) -> int:
    maps = {case["case"]: case["map"] for case in read_table(Path(tables, "cases.tsv"))}
    evidence = sorted(Path(tables, "evidence").glob("*.tsv"))
    failed = not evidence
    for table in evidence:
        case = table.name.rsplit(".", 2)[0]
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder, "world.cells")
            command = [worldcook, "cook", str(Path(corpus, case, maps[case])), "-o", str(database)]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            problems = disagreements(table, database)
        failed |= bool(problems)
        print("FAIL" if problems else "ok  ", table.name, *problems[:5], sep="\n     " if problems else " ")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
