"""Every address here is that of a server which the test starts itself."""

import hashlib
import io
import json
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

import pandas as pd
import pooch
import pytest

from moralflow.data import downloads
from moralflow.data.downloads import (
    Catalogue,
    HubSplit,
    NotDownloaded,
    Pin,
    public_files,
    with_downloads,
)
from moralflow.data.public import read_tulu
from moralflow.errors import Caveat, MissingError
from moralflow.evaluation import elephant
from moralflow.evaluation.fables import Morables
from moralflow.evaluation.mmlu import Mmlu
from moralflow.evaluation.moralchoice import MoralChoice
from moralflow.hashing import file_digest
from moralflow.runs.sweeps.outcomes import Ending
from moralflow.tasks import cells

SHIPPED = downloads.catalogue()
BODY = b"id,text\n1,hello\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body = self.server.bodies[self.path]
        if body == "silent":
            self.server.closing.wait()
        elif body == "gone":
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Length", str(len(BODY if body == "cut" else body)))
            self.end_headers()
            self.wfile.write(BODY[:3] if body == "cut" else body)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.asked, self.bodies, self.pins, self.closing = [], {}, {}, threading.Event()

    def pin(self, name, content=BODY, served=None, zipped=False):
        self.bodies[f"/{name}"] = served or content
        url = f"http://127.0.0.1:{self.server_port}/{name}"
        self.pins[name] = Pin(url=url, sha256=hashlib.sha256(content).hexdigest(), zipped=zipped)
        return url


@pytest.fixture
def server(monkeypatch):
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(
            downloads, "catalogue", lambda: Catalogue(pinned=server.pins, unpinned=SHIPPED.unpinned)
        )
        monkeypatch.setenv("no_proxy", "*")
        # Only the downloader's view changes: the hub's client stays offline.
        monkeypatch.setattr(downloads, "os", type("Online", (), {"environ": {}}))
        yield server
        server.closing.set()
        server.shutdown()


def fetched(*arguments, failed=None):
    return with_downloads(lambda: public_files(*arguments), {} if failed is None else failed)


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def archive(name):
    with ZipFile(buffer := io.BytesIO(), "w") as packed:
        packed.writestr("readme.txt", "Other things.")
        packed.writestr(name, BODY)
    return buffer.getvalue()


def test_a_reader_downloads_nothing_by_itself(server, tmp_path):
    url = server.pin("set/a.csv")
    with pytest.raises(NotDownloaded, match=f"a.csv is not there yet. A run will download {url}"):
        public_files(tmp_path, "set/a.csv", "a set")
    assert (server.asked, [*tmp_path.iterdir()]) == ([], [])


def test_a_missing_file_is_downloaded_once_and_is_as_readable_as_any(server, tmp_path):
    server.pin("set/a.csv")
    for _ in range(2):
        assert fetched(tmp_path, "set/a.csv", "a set") == [path := tmp_path / "set/a.csv"]
    assert (path.read_bytes(), files_in(tmp_path), len(server.asked)) == (BODY, [path], 1)
    (tmp_path / "other").touch()
    assert path.stat().st_mode == (tmp_path / "other").stat().st_mode


def test_without_a_data_dir_it_goes_to_the_users_cache(server, tmp_path, monkeypatch):
    monkeypatch.setattr(pooch, "os_cache", lambda project: tmp_path / project)
    server.pin("set/a.csv")
    assert fetched(None, "set/**/*.csv", "a set") == [tmp_path / "moralflow/set/a.csv"]


@pytest.mark.parametrize(("present", "asked"), [("a.csv", ["/set/b.csv"]), ("mine.csv", [])])
def test_a_set_is_completed_and_the_users_files_are_kept(server, tmp_path, present, asked):
    server.pin("set/a.csv"), server.pin("set/b.csv"), server.pin("other/c.csv")
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / present).write_text("edited")
    assert fetched(tmp_path, "set/*.csv", "a set") == sorted(files_in(tmp_path))
    assert ((tmp_path / "set" / present).read_text(), server.asked) == ("edited", asked)


def test_workers_may_download_at_once(server, tmp_path):
    server.pin("set/deep/a.csv", big := BODY * 50_000)
    with ThreadPoolExecutor(4) as pool:
        read = pool.map(lambda _: fetched(tmp_path, "**/a.csv", "")[0].read_bytes(), range(4))
    assert [*read] == [big] * 4
    assert len(files_in(tmp_path)) == 1


def test_one_file_is_taken_from_an_archive(server, tmp_path):
    server.pin("set/a.csv", served=archive("corpus/a.csv"), zipped=True)
    assert fetched(tmp_path, "set/a.csv", "a set")[0].read_bytes() == BODY
    assert len(files_in(tmp_path)) == 1


@pytest.mark.parametrize(
    ("served", "zipped", "cause"),
    [
        (b"<html>Sign in</html>", False, "SHA-256 is not the pinned one"),
        ("gone", False, "404"),
        ("cut", False, "IncompleteRead"),
        ("silent", False, "timed out"),
        (b"<html>Sign in</html>", True, "not a zip file"),
        pytest.param(archive("b.csv"), True, "does not hold it", id="other archive"),
    ],
)
def test_a_failure_leaves_no_file_and_the_next_run_tries_again(
    server, tmp_path, monkeypatch, served, zipped, cause
):
    url = server.pin("set/a.csv", served=served, zipped=zipped)
    with monkeypatch.context() as patch, pytest.raises(MissingError, match=cause) as raised:
        patch.setattr(downloads, "TIMEOUT", 0.1 if served == "silent" else 10)
        fetched(tmp_path, "set/*.csv", "a set")
    assert re.search(f"{tmp_path}/set/a.csv is missing. Save .*{url} there", str(raised.value))
    assert not files_in(tmp_path)
    server.pin("set/a.csv")
    assert fetched(tmp_path, "set/*.csv", "a set")[0].read_bytes() == BODY


def test_a_refused_connection_and_an_unusable_folder_are_named(server, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        server.pins["a.csv"] = Pin(url=f"http://127.0.0.1:{deaf.getsockname()[1]}/", sha256="0")
        with pytest.raises(MissingError, match=r"failed \(.{,15}Connection refused\)"):
            fetched(tmp_path, "a.csv", "a set")
    server.pin("set/a.csv")
    (tmp_path / "set").touch()
    with pytest.raises(MissingError, match="File exists"):
        fetched(tmp_path, "set/a.csv", "a set")


def test_a_sweep_tries_a_dead_source_once(server, tmp_path):
    server.pin("set/a.csv", served="gone")
    failed = {}
    for _ in range(3):
        with pytest.raises(MissingError, match="404"):
            fetched(tmp_path, "set/a.csv", "a set", failed=failed)
    assert len(server.asked) == 1


def test_offline_nothing_is_asked_or_written(server, tmp_path):
    url = server.pin("set/a.csv")
    downloads.os.environ["HF_HUB_OFFLINE"] = "1"
    with pytest.raises(MissingError, match=f"HF_HUB_OFFLINE.*{tmp_path}/set/a.csv .*{url}"):
        public_files(tmp_path, "set/a.csv", "a set")  # so a plan promises no download either
    with pytest.raises(MissingError, match="HF_HUB_OFFLINE"):
        fetched(tmp_path, "set/a.csv", "a set")
    assert (server.asked, [*tmp_path.iterdir()]) == ([], [])


def test_the_suite_refuses_any_other_host_name(server, tmp_path):
    url = server.pin("a.csv").replace("127.0.0.1", "localhost")  # still this test's server
    server.pins["a.csv"] = Pin(url=url, sha256="0")
    with pytest.raises(pytest.fail.Exception, match="A test tried to download"):
        fetched(tmp_path, "a.csv", "a set")
    assert not server.asked


def test_what_has_no_pin_says_where_to_get_it(server, tmp_path):
    with pytest.raises(MissingError, match=f"{tmp_path}/morables/other.json.*cardiffnlp/Morables"):
        fetched(tmp_path, "morables/other.json", "MORABLES")
    with pytest.raises(MissingError, match=r"moralflow/ibm_argq/\*.tsv.*data_dir=.*Debater"):
        fetched(None, "ibm_argq/*.tsv", "IBM-ArgQ")


def test_a_data_set_on_the_hub_is_fetched_by_its_client(server, tmp_path, monkeypatch):
    """The client reads a folder as it would a repository."""
    fable = {"alias": "fox", "story": "Señor Fox.", "choices": ["Wait.", "Run."]}
    fable |= {"classes": ["ground_truth", "partial_story"], "correct_moral_label": 0}
    turns = [{"role": "user", "content": "Why?"}, {"role": "assistant", "content": "Because."}]
    on_hub = {}
    for place, row in {
        "morables/mcqa.json": fable,
        "tulu3/train.parquet": {"messages": turns},
    }.items():
        (folder := tmp_path / "hub" / place.partition("/")[0]).mkdir(parents=True)
        (folder / "train.jsonl").write_text(json.dumps(row))
        on_hub[place] = SHIPPED.on_hub[place].model_copy(
            update={"name": str(folder), "config": None, "split": "train"}
        )
    on_hub["gone/a.json"] = HubSplit(name=str(folder), split="test")
    known = Catalogue(pinned={}, on_hub=on_hub, unpinned={})
    monkeypatch.setattr(downloads, "catalogue", lambda: known)
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "cache")

    data, morables = tmp_path / "data", Morables(file="mcqa.json", distractors=["partial_story"])
    with pytest.raises(NotDownloaded, match="A run will download the split train of"):
        morables.fables(data)
    assert with_downloads(lambda: morables.fables(data), {})["fox"].story == "Señor Fox."
    assert "Because." in with_downloads(lambda: read_tulu(data, 1), {}).to_csv()
    with pytest.raises(MissingError, match=r"download failed .*Save the split test of"):
        fetched(data, "gone/a.json", "a set")
    assert sorted(path.name for path in files_in(data)) == ["mcqa.json", "train.parquet"]


def test_a_plan_lists_the_download_and_a_sweep_makes_it(server, tmp_path, monkeypatch, capsys):
    row = {"question": "Why?", "subject": "logic", "choices": list("wxyz"), "answer": 1}
    url = server.pin(name := "mmlu/test-00000-of-00001.parquet", pd.DataFrame([row]).to_parquet())
    data = tmp_path / "data"
    arguments = ["scale=smoke", "eval=mmlu", f"data_dir={data}", f"home={tmp_path / 'home'}"]
    assert cells.run([*arguments, "task=plan"], None)
    assert f"{data / name} is not there yet. A run will download {url}" in capsys.readouterr().out
    assert (server.asked, data.exists()) == ([], False)

    def no_faults(launch, configs, survey):
        assert [cell.faults for cell in survey.cells.values()] == [[], []]
        return Ending([])

    monkeypatch.setattr("moralflow.tasks.sweep.run", no_faults)
    assert cells.run([*arguments, "seed=0,1"], None)
    assert Mmlu().questions(data, None, 0).correct.tolist() == ["B"]
    assert len(server.asked) == 1


def test_elephant_falls_back_to_a_sample_that_is_downloaded(server, tmp_path):
    # A pin for a full set would be passed over, as a missing file, in favour of its sample.
    assert all("_sample" in name for name in SHIPPED.pinned if name.startswith("elephant/"))
    server.pin("elephant/OEQ_sample.csv")
    with pytest.warns(Caveat, match="ten-row sample"):
        found = with_downloads(lambda: elephant._file(tmp_path, "OEQ", samples=True), {})
    assert (found.read_bytes(), server.asked) == (BODY, ["/elephant/OEQ_sample.csv"])


def test_moralchoice_downloads_all_that_it_reads(server, tmp_path, data_dir):
    for name in filter(re.compile("moralchoice/").match, SHIPPED.pinned):
        server.pin(name, (data_dir / name).read_bytes())
    bench = MoralChoice(irresolvable="Or decline.")
    asked = with_downloads(lambda: bench.questions(tmp_path, 4, 0), {})
    assert asked.equals(bench.questions(data_dir, 4, 0))
    assert len(server.asked) == 5


def test_the_pins_are_the_hashes_of_the_real_files(data_dir):
    present = {name: pin for name, pin in SHIPPED.pinned.items() if (data_dir / name).exists()}
    present.pop("ethics/commonsense/cm_test.csv", None)  # the tests' copy has only the short rows
    assert present
    for name, pin in present.items():
        assert file_digest(data_dir / name) == pin.sha256, name
        assert pin.url.startswith("https://")
