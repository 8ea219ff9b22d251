"""Requests generated from the OpenAPI description. The long run is benchmarks/api_fuzzing.py."""

from tests.server.fuzzing import fuzz
from tests.server.serving import Served


def test_no_request_gives_a_server_error_or_an_undescribed_answer(tmp_path):
    with Served(tmp_path) as served:
        done = fuzz(served, "--phases", "fuzzing", "--max-examples", "10", "--seed", "1")

        assert done.returncode == 0, done.stdout + done.stderr
        assert served.store.task_list().log(since=20), "no request got as far as a change"
