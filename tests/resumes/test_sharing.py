import pytest
from django.utils import timezone

from resumes import sharing, shelf
from resumes.typesetting import render_pages
from tests.support.doing import by_hand, start_resume
from tests.typesetting.reading import pdfium_text
from tests.typesetting.samples import career


def test_a_link_is_pinned_unless_it_follows(client, resume):
    pinned, following = sharing.share(resume), sharing.share(resume, follow=True)
    by_hand(resume, "update_profile", name="New Name")
    for link, name in ((pinned, "Maya Okafor"), (following, "New Name")):
        assert name in client.get(link.get_absolute_url()).text
        assert pdfium_text(client.get(f"{link.get_absolute_url()}pdf").content).startswith(name)


def test_a_visitor_gets_nothing_hidden_or_private_and_no_index(client, resume):
    by_hand(resume, "update_position", id="pay", hidden=True)
    by_hand(resume, "update_profile", hidden_fields=["phone"])
    url = sharing.share(resume, label="For Acme").get_absolute_url()
    page, pdf = client.get(url), client.get(f"{url}pdf")
    seen = page.text + pdfium_text(pdf.content) + pdf["Content-Disposition"]
    assert "Harborline" in seen
    assert not any(secret in seen for secret in ("Tallyfern", "555 0142", "Acme", "My resume"))
    assert "noindex" in page["X-Robots-Tag"] and "noindex" in pdf["X-Robots-Tag"]


def test_later_pages_load_apart_behind_the_password_and_are_not_views(client, owner):
    document = career(jobs=14)
    resume = start_resume(owner, document)
    url = sharing.share(resume, password="open sesame").get_absolute_url()
    assert client.get(f"{url}?page=3").status_code == 403
    page = client.post(url, {"password": "open sesame"}, follow=True).text
    assert page.count('src="data:image/svg+xml') == 2 and 'src="?page=3"' in page
    assert client.get(f"{url}?page=3").content == render_pages(document)[2].svg
    assert {client.get(f"{url}?page={n}").status_code for n in ("0", "99", "x", "")} == {404}
    assert resume.links.get().views == 1


def test_views_count_visitors_and_not_the_owner(client, me, resume):
    link = sharing.share(resume)
    for visitor in (client, me, client):
        visitor.get(link.get_absolute_url())
    assert resume.links.get().views == 2


@pytest.mark.parametrize(
    "end",
    [
        lambda me, link: me.post(f"{link.resume.get_absolute_url()}links/{link.public_id}/revoke"),
        lambda me, link: link.resume.links.update(expires_at=timezone.now()),
        lambda me, link: shelf.set_binned(link.resume, True),
    ],
    ids=["revoked", "expired", "binned"],
)
def test_a_link_can_die(client, me, resume, end):
    link = sharing.share(resume, days=1)
    urls = [link.get_absolute_url(), f"{link.get_absolute_url()}pdf"]
    assert [client.get(url).status_code for url in urls] == [200, 200]
    end(me, link)
    assert [client.get(url).status_code for url in urls] == [404, 404]


def test_a_password_guards_the_page_and_the_pdf(client, resume):
    url = sharing.share(resume, password="open sesame").get_absolute_url()
    other = sharing.share(resume, password="open sesame").get_absolute_url()
    assert "Maya" not in client.post(url, {"password": "wrong"}).text
    assert client.get(f"{url}pdf").status_code == 403
    assert "Maya" in client.post(url, {"password": "open sesame"}, follow=True).text
    assert (client.get(f"{url}pdf").status_code, client.get(other).status_code) == (200, 403)


def test_guessing_the_password_is_slowed(client, resume):
    url = sharing.share(resume, password="open sesame").get_absolute_url()
    for _ in range(10):
        client.post(url, {"password": "wrong"})
    assert "Too many tries" in client.post(url, {"password": "open sesame"}).text
