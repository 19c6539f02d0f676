"""A translation as a translator's editor saves it."""

import shutil

import pytest

from copas.resources import LOCALES
from tools.locales import check_language


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", ["menus.ftl", "rules.md"])
def test_the_check_names_a_file_that_is_not_utf_8(name, encoding, tmp_path, monkeypatch):
    shutil.copytree(LOCALES / "pt-BR", tmp_path / "pt-BR", copy_function=shutil.copyfile)
    path = tmp_path / "pt-BR" / name
    path.write_text(path.read_text("utf-8"), encoding, "replace")
    monkeypatch.setattr(check_language, "LOCALES", tmp_path)
    [problem] = check_language.problems("pt-BR")
    assert problem.startswith(f"{name}, line ")
    assert problem.endswith("must be saved as UTF-8")
