"""Reader notebooks, run as a reader would: alone, in an empty folder, without the book's tooling.

READER=colab runs them on Colab's versions instead of the pins.
"""

import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat import v4

from bookbuild.execution.kernel import execute
from bookbuild.execution.run import complaints
from bookbuild.execution.source import read_page, stub
from bookbuild.project import BOOK, PINS, ROOT
from bookbuild.site.markup import plain_text
from scaffolding import PAGES, copy_project, git, run

UV = Path(sys.executable).with_name("uv")
COLAB = os.environ.get("READER") == "colab"
SOURCES = {page.name: page for page in (read_page(BOOK / f"{name}.md") for name in PAGES)}
NOTEBOOKS = [
    name
    for name, page in SOURCES.items()
    if any(step.is_cell and not {"hide", "bare"} & step.options.keys() for step in page.steps)
]


def environment(folder, *requirements, colab=COLAB):
    like = ROOT / ".venv-colab/bin/python" if colab else sys.executable
    run(UV, "venv", "--seed", "--python", like, folder)
    python = folder / "bin/python"
    if requirements:
        versions = ["-r", ROOT / "requirements/colab.txt"] if colab else ["-c", PINS]
        run(UV, "pip", "install", "--python", python, *versions, *requirements)
    return python


def read(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return notebook


def printed(notebook):
    return "".join(o.get("text", "") for c in notebook.cells for o in c.get("outputs", []))


def lend_compiled_code(venv):
    """Python and numba each check that a file still fits its source, and else compile again."""
    ours = Path(sysconfig.get_path("purelib"))
    [theirs] = venv.glob("lib/*/site-packages")
    for compiled in ours.rglob("__pycache__"):
        if (place := theirs / compiled.relative_to(ours)).parent.is_dir():
            shutil.copytree(compiled, place, dirs_exist_ok=True)


@pytest.fixture(scope="session")
def reader(once, site):  # building the site compiles UMAP
    def install_wheel(folder):
        run(UV, "build", "--wheel", "--out-dir", folder, ROOT)
        wheel = f"{next(folder.glob('*.whl'))}[chapters]"
        python = environment(folder / "venv", "ipykernel", wheel)
        if not COLAB:
            lend_compiled_code(folder / "venv")
        for tooling in ("bookbuild", "sphinx", "myst_nb"):
            assert run(python, "-c", f"import {tooling}", cwd=folder, check=False).returncode

    return str(once("reader", install_wheel) / "venv/bin/python")


@pytest.fixture
def at_local_archive(tmp_path):
    """Points GitHub's address of an archive at one of the working tree, packed the same way."""
    commit, archive = copy_project(tmp_path / "repository"), tmp_path / "archive.zip"
    git(tmp_path / "repository", "archive", f"--prefix=book-{commit}/", "-o", archive, "HEAD")
    address = r"https://github\.com/example/book/archive/[0-9a-f]{40}\.zip"
    return lambda text: re.sub(address, archive.as_uri(), text)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_run_all_succeeds_with_exercises_untouched(site, reader, name):
    notebook = read(site.parent / f"notebooks/{name}.ipynb")
    execute(notebook, reader)
    assert [problem for cell in notebook.cells for problem in complaints(cell)] == []
    answers = [step for step in SOURCES[name].steps if step.kind == "answer"]
    assert printed(notebook).count("Not started.") == len(answers)


def test_answer_notebook_passes_its_checks(site, reader):
    notebook = read(site / "materials/kmeans-answers.ipynb")
    saved = re.findall("Correct.*", printed(notebook))
    execute(notebook, reader)
    assert [problem for cell in notebook.cells for problem in complaints(cell)] == []
    assert re.findall("Correct.*", printed(notebook)) == saved
    assert len(saved) == sum(step.kind == "answer" for step in SOURCES["kmeans"].steps)


def test_homework_runs_before_it_is_begun(site, reader):
    notebook = read(site / "materials/interview-drills-homework.ipynb")
    execute(notebook, reader)
    assert [problem for cell in notebook.cells for problem in complaints(cell)] == []
    assert printed(notebook).count("Not started.") >= 10


def test_figures_use_the_readers_own_renderer(site, reader):
    setup = read(site / "notebooks/kmeans.ipynb").cells[1]
    figure = v4.new_code_cell("plots.slider({'a': plots.markers([[0, 1]])}).show()")
    for variables, mime in [
        ({}, "application/vnd.plotly.v1+json"),
        ({"PLOTLY_RENDERER": "colab"}, "text/html"),
    ]:
        execute(v4.new_notebook(cells=[setup, figure]), reader, variables)
        assert mime in figure.outputs[-1].data


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_notebook_is_plain_markdown_and_matches_its_page(site, name):
    page = BeautifulSoup((site / f"chapters/{name}.html").read_text(encoding="utf-8"), "lxml")
    colab, binder, download = (link["href"] for link in page.select_one(".launch").select("a"))
    on_branch = colab.removeprefix(
        "https://colab.research.google.com/github/example/book/blob/notebooks/"
    )
    assert binder.startswith("https://mybinder.org/v2/gh/example/book/binder?")
    pull = urlsplit(dict(parse_qsl(urlsplit(binder).query))["urlpath"])
    assert pull.path == "git-pull" and dict(parse_qsl(pull.query)) == {
        "repo": "https://github.com/example/book",
        "branch": "notebooks",
        "urlpath": f"lab/tree/book/{on_branch}",
    }
    notebook = read(site.parent / "notebooks" / on_branch)
    assert notebook == read(site / "chapters" / download)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    prose = re.sub(r"(?s)```(python|text)\n.*?```", "", prose)
    assert not re.findall(r"\{\w+\}`|^:::|```\{|\]\((?!https?://)", prose, re.MULTILINE)
    for number in page.select(".caption-number"):
        assert f"{plain_text(number)}." in prose
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    for answer in (step.code for step in SOURCES[name].steps if step.kind == "answer"):
        assert stub(answer) in code and answer not in code


def test_first_cell_installs_only_labhelpers_once_without_git(site, tmp_path, at_local_archive):
    variables = {"PATH": str(tmp_path / "venv/bin")}
    python = environment(tmp_path / "venv", "pip", "-r", ROOT / "pyproject.toml")
    setup = at_local_archive(read(site / "notebooks/kmeans.ipynb").cells[1].source)

    def installed():
        return set(run(UV, "pip", "freeze", "--quiet", "--python", python).stdout.splitlines())

    before = installed()
    load = "\nfrom labhelpers.datasets import *\nload_penguins(), load_cdnow(), load_mnist()"
    run(python, "-c", setup + load, cwd=tmp_path, variables=variables)
    assert [line.split()[0] for line in installed() ^ before] == ["labhelpers"]
    run(UV, "pip", "uninstall", "--python", python, "pip")
    run(python, "-c", setup, cwd=tmp_path)


def test_binder_files_have_all_that_chapters_need(site, tmp_path):
    python = environment(tmp_path / "venv", colab=False)
    binder = site.parent / "notebooks/binder"
    run(UV, "pip", "install", "--python", python, "-r", "requirements.txt", cwd=binder)
    needed = {name for page in SOURCES.values() for name in page.front_matter.get("packages", {})}
    found = f"import importlib.util as u; assert all(map(u.find_spec, {sorted(needed)}))"
    run(python, "-c", f"import nbgitpuller; {found}", cwd=tmp_path)
