import pytest

from lecture_ml.authoring.publishing.origin import web_address
from lecture_ml.site.binder import binder_url


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("https://github.com/a/b.git\n", "https://github.com/a/b"),
        ("https://me:secret@github.com/a/b/", "https://github.com/a/b"),
        ("ssh://git@git.school.example:2222/a/b.git", "https://git.school.example/a/b"),
        ("git@gitlab.com:a/b/c.git", "https://gitlab.com/a/b/c"),
        ("/home/me/course", ""),
        ("file:///home/me/course", ""),
        (r"C:\course", ""),
        ("", ""),
    ],
)
def test_web_address(remote, address):
    assert web_address(remote) == address


def test_other_hosts():
    assert "/v2/gl/a%2Fb%2Fc/HEAD?" in binder_url("https://gitlab.com/a/b/c", "x.ipynb")
    assert "/v2/git/https%3A%2F%2Fx.example%2Fa/HEAD?" in binder_url("https://x.example/a", "x")
