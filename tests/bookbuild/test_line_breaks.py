from bookbuild.site.line_breaks import keep_together, with_names_whole
from bookbuild.site.markup import fragment


def test_short_names_code_and_formulas_are_bound_and_no_word_changes():
    long = r"\alpha + \beta + \gamma + \delta + \epsilon + 1"
    body = fragment(
        f'<p>Well-run k-means on 8 × 8 images, <span class="math" data-tex="{long}"></span>), with'
        ' <span class="math" data-tex="k = 3"></span> and <code>a - b</code> &lt;b&gt;.</p>'
        "<pre><span>x-y</span></pre>"
    )
    words = body.get_text()
    keep_together(body)
    assert body.get_text() == words
    bound = [part.get("data-tex") or part.get_text() for part in body.select(".unbroken")]
    assert bound == ["k-means", "8 × 8", "),", "k = 3", "a - b"]


def test_a_title_keeps_its_names_whole_and_stays_text():
    title = fragment(with_names_whole("t-SNE & <b>"))
    assert title.get_text() == "t-SNE & <b>" and title.select_one(".unbroken").string == "t-SNE"
