"""A missing extra is installed under ./run, and explained anywhere else."""

import pytest

import dicehall
from dicehall.core.extras import INSTALLER, need_extra


@pytest.fixture
def installer(tmp_path, monkeypatch):
    """Makes ./run's installer a script with this body, run in a folder on the import path."""
    monkeypatch.syspath_prepend(tmp_path)

    def use(body):
        script = tmp_path / "install"
        script.write_text(f"#!/bin/sh\ncd '{tmp_path}'\n{body}\n")
        script.chmod(0o755)
        monkeypatch.setenv(INSTALLER, str(script))

    return use


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.delenv(INSTALLER, raising=False)
    with pytest.raises(dicehall.BadInput, match=r"Baking needs .* pip install 'dicehall\[oven\]'"):
        need_extra("oven", "Baking", "json", "an_absent_oven")


def test_run_installs_an_extra_once(installer, tmp_path):
    installer('echo "$1" >> asked; touch a_new_oven.py')
    for _ in range(2):
        need_extra("oven", "Baking", "a_new_oven")
    assert (tmp_path / "asked").read_text() == "oven\n"


def test_a_failed_install_still_says_what_to_do(installer):
    installer("exit 2")
    with pytest.raises(ImportError, match="pip install"):
        need_extra("oven", "Baking", "an_absent_oven")
