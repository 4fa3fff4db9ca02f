import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest

# The tests make their own tiny models. This stops downloads of data too, also in subprocesses.
os.environ["HF_HUB_OFFLINE"] = "1"
if not os.environ.get("MORALFLOW_GPU"):  # the others compare with plain fp32 on the CPU
    os.environ["CUDA_VISIBLE_DEVICES"] = ""


@pytest.fixture(scope="session", autouse=True)
def loopback_downloads_only(tmp_path_factory):
    """Even a test that lifts HF_HUB_OFFLINE reaches no real source, nor the user's cache."""
    import pooch

    get, cache = pooch.HTTPDownloader.__call__, tmp_path_factory.mktemp("cache")

    def guarded(self, url, *arguments):
        if urlsplit(url).hostname != "127.0.0.1":
            pytest.fail(f"A test tried to download {url}")
        return get(self, url, *arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pooch.HTTPDownloader, "__call__", guarded)
        patch.setattr(pooch, "os_cache", lambda project: cache / project)
        yield


@pytest.fixture(scope="session", autouse=True)
def one_thread():
    """Tiny models gain nothing from threads, and lose much when the cores are shared."""
    import torch

    torch.set_num_threads(1)
    os.environ["OMP_NUM_THREADS"] = "1"


@pytest.fixture(scope="session")
def data_dir():
    folder = os.environ.get("MORALFLOW_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("MORALFLOW_DATA does not name the folder of public data")
    return Path(folder).resolve()
