import os
import re

import pytest

from counterplay.web.security import KEY_FILE, GmKey


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1234"}, 200),
        ({"Host": "table.invalid"}, 403),
        ({"Host": "localhost.table.invalid"}, 403),
        ({"Origin": "http://table.invalid"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_this_computer_and_this_page_are_answered(api, headers, status):
    assert api.get("/fights", headers=headers).status_code == status


def test_the_server_listens_on_loopback_alone(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_the_page_may_load_nothing_from_elsewhere(api):
    policy = api.get(f"{api.site}/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert set(re.findall(r"'[^']+'|\S+:|\*", policy)) == {"'none'", "'self'"}


def test_a_body_that_is_too_large_or_of_unknown_size_is_refused(api):
    assert api.post("/fights", content=b" " * 2_000_001).status_code == 413
    assert api.post("/uploads", content=iter([b"ruleset"])).status_code == 411
    assert "larger than 2,000,000" in api.post("/uploads", content=b" " * 2_000_001).text


def test_the_key_outlasts_a_restart_until_a_new_one_is_asked_for(tmp_path):
    key = GmKey(tmp_path).current()
    assert GmKey(tmp_path).current() == key != GmKey(tmp_path, renew=True).current()
    assert os.name == "nt" or (tmp_path / KEY_FILE).stat().st_mode & 0o077 == 0


def test_an_emptied_key_file_does_not_leave_the_table_open(tmp_path):
    (tmp_path / KEY_FILE).write_text("")
    assert len(GmKey(tmp_path).current()) >= 32
