"""Tests the JSON Schemas on the samples, and on documents.json, which the readers' tests use too."""

import json
import unittest
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, RefResolver

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def load(file: Path) -> Any:
    return json.loads(file.read_text(encoding="utf-8"))


def errors(kind: str, document: Any) -> list[str]:
    file = ROOT / "docs" / "schemas" / f"{kind}.schema.json"
    schema = load(file)
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema, resolver=RefResolver(file.as_uri(), schema))
    return [error.message for error in validator.iter_errors(document)]


class Schemas(unittest.TestCase):
    def test_samples_are_valid(self) -> None:
        for kind in ("level", "actor", "route"):
            files = list((ROOT / "sample_content").rglob(f"*.{kind}.json"))
            self.assertTrue(files)
            for file in files:
                self.assertEqual(errors(kind, load(file)), [], file)

    def test_documents_are_judged_as_the_readers_judge_them(self) -> None:
        for kind, documents in load(HERE / "documents.json").items():
            for document in documents["good"]:
                self.assertEqual(errors(kind, document), [], document)
            for document in documents["bad"]:
                self.assertNotEqual(errors(kind, document), [], document)


if __name__ == "__main__":
    unittest.main()
