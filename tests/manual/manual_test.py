"""Checks the manual against the program: its console examples, links, diagnostic codes and help."""

import doctest
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRAM = Path(sys.argv.pop(1)).resolve()


def shell(command: str, folder: Path) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(command, shell=True, cwd=folder, env=environment, text=True, check=False,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def without_measurements(text: str) -> str:
    """Times vary from run to run, and sizes with the versions of zstd and SQLite."""
    return re.sub(r"; \d+\.\d\d s$|[\d.]+ (KiB|MiB|B)\b", "#", text, flags=re.M)


class Manual(unittest.TestCase):
    def test_console_examples_print_what_they_show(self) -> None:
        for page in [ROOT / name for name in ("README.md", "docs/cooking.md", "docs/assets.md", "docs/merge-gate.md")]:
            blocks = "".join(re.findall(r"^```console\n(.*?)^```", page.read_text(), flags=re.M | re.S))
            examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks, flags=re.M)
            self.assertTrue(examples, page)
            with tempfile.TemporaryDirectory() as folder:
                shutil.copytree(ROOT / "sample_content", Path(folder, "sample_content"))
                for command, shown in examples:
                    result = shell(command, Path(folder))
                    self.assertEqual(result.returncode, 0, result.stdout)
                    matches = doctest.OutputChecker().check_output(
                        without_measurements(shown), without_measurements(result.stdout),
                        doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
                    self.assertTrue(matches, f"{page.name}: {command}\n{result.stdout}")

    def test_links_lead_somewhere(self) -> None:
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), flags=re.M)
                    anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
                    self.assertIn(anchor, anchors, page.name)

    def test_each_diagnostic_code_is_listed(self) -> None:
        source = "".join(path.read_text() for path in (ROOT / "cooker").rglob("*.cpp"))
        codes = set(re.findall(r'\b(?:warn|error|note)\(\s*"([a-z-]+)"', source))
        self.assertGreater(len(codes), 20)
        page = (ROOT / "docs/cooking.md").read_text()
        self.assertEqual({code for code in codes if f"`{code}`" not in page}, set())

    def test_each_command_has_an_example_in_its_help(self) -> None:
        commands = re.findall(r"^  ([a-z]+)  ", shell("worldcook --help", ROOT).stdout, flags=re.M)
        self.assertGreaterEqual(len(commands), 11)
        for command in commands:
            self.assertIn(f"Example:\n  worldcook {command} ", shell(f"worldcook {command} --help", ROOT).stdout)


if __name__ == "__main__":
    unittest.main()
