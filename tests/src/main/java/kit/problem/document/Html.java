package kit.problem.document;

import java.util.ArrayList;
import java.util.List;
import kit.problem.document.Document.Role;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Emphasis;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Reads a saved page. Formulas come out as TeX, and code within a sentence in backticks. */
final class Html {
  private final List<Document.Line> lines = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();

  private Html() {}

  static Document ofMarkdown(String text) {
    org.commonmark.node.Node tree = Parser.builder().build().parse(text);
    tree.accept(
        new AbstractVisitor() {
          /** The stars of 2*n*m are no emphasis. */
          @Override
          public void visit(Emphasis emphasis) {
            if (emphasis.getPrevious() instanceof org.commonmark.node.Text before
                && before.getLiteral().matches(".*[\\w)}]")) {
              emphasis.prependChild(new org.commonmark.node.Text(emphasis.getOpeningDelimiter()));
              emphasis.appendChild(new org.commonmark.node.Text(emphasis.getClosingDelimiter()));
            }
            visitChildren(emphasis);
          }
        });
    return read(HtmlRenderer.builder().softbreak("<br>").build().render(tree));
  }

  static Document read(String text) {
    Element page = Jsoup.parse(text);
    String address =
        page.select("link[rel=canonical]").attr("href")
            + page.select("meta[property=og:url]").attr("content");
    if (!page.select(".lang-en").isEmpty()) {
      page.select("span[class^=lang-]:not(.lang-en)").remove();
    }
    page.select(".katex").forEach(formula -> formula.text(formula.select("annotation").text()));
    page.select("script[type^=math/tex]")
        .forEach(formula -> formula.replaceWith(new TextNode(formula.data())));
    page.select(
            "head, script, style, nav, footer, button, textarea, select, .MathJax,"
                + " .MathJax_Preview, [class~=(?i)cop(y|ier)]:not(:has(pre), pre)")
        .remove();
    page.select("sub").forEach(index -> index.text("_{" + index.text() + "}"));
    page.select("sup")
        .forEach(
            power ->
                power.text(
                    power.text().matches("\\w+") ? "^" + power.text() : "^(" + power.text() + ")"));
    page.select("code").stream()
        .filter(code -> code.closest("pre") == null && !isInString(code))
        .forEach(code -> code.text('`' + code.text() + '`'));
    page.select("table:has(pre):not(:has(table))").forEach(Html::byColumns);
    // Markdown may label a block of code as a sample, as in ```input1.
    for (Element code : page.select("pre > code[class~=(?i)^language-(in|out)put]")) {
      code.parent()
          .before(
              new Element("h3")
                  .text(
                      "Sample "
                          + code.className()
                              .replaceFirst("(?i)language-([a-z]+)(\\d*).*", "$1 $2")));
    }
    Html html = new Html();
    html.add(page, Role.TEXT);
    html.end(Role.TEXT, false);
    return new Document(html.lines, Document.Kind.PAGE, address);
  }

  /** Where samples stand side by side, each cell is to follow its own heading. */
  private static void byColumns(Element table) {
    List<Element> rows = table.select("tr");
    if (rows.size() < 2 || !rows.get(0).select("pre").isEmpty()) return;
    Element cells = new Element("div");
    for (Element row : rows.subList(1, rows.size())) {
      for (int i = 0; i < Math.min(row.childrenSize(), rows.get(0).childrenSize()); i++) {
        cells.appendElement("h3").text(rows.get(0).child(i).text());
        cells.appendChild(row.child(i).clone().tagName("div"));
      }
    }
    table.replaceWith(cells);
  }

  private void add(Node node, Role around) {
    if (node instanceof TextNode words) {
      String[] pieces =
          (around == Role.PREFORMATTED ? words.getWholeText() : words.text())
              .replace('\u00A0', ' ')
              .replace("\u200B", "")
              .split("\r?\n", -1);
      for (int i = 0; i < pieces.length; i++) {
        if (i > 0) end(around, true);
        line.append(pieces[i]);
      }
    }
    if (!(node instanceof Element element)) return;
    Role role =
        element.normalName().matches("pre|blockquote") && element.select("p").isEmpty()
                || element.nameIs("pre")
            ? Role.PREFORMATTED
            : element.normalName().matches("h\\d") ? Role.HEADING : around;
    boolean block =
        element.normalName().matches("p|pre|blockquote|div|li|[uo]l|h\\d|tr|d[dt]|section|header");
    if (block || element.nameIs("br")) end(around, !block);
    if (element.normalName().matches("t[dh]")) line.append(' ');
    int before = lines.size();
    element.childNodes().forEach(child -> add(child, role));
    if (block) end(role, role == Role.PREFORMATTED && lines.size() == before);
    if (block && role != around) end(around, true); // so that two blocks stay two
  }

  /** Ends the line under way. One that is blank counts only if it is meant. */
  private void end(Role role, boolean meant) {
    String text = role == Role.PREFORMATTED ? line.toString() : line.toString().strip();
    if (meant || !text.isEmpty()) lines.add(new Document.Line(role, text, lines.size() + 1));
    line.setLength(0);
  }

  private static boolean isInString(Element code) {
    return code.previousSibling() instanceof TextNode before
        && !code.parent().select("strong:contains(Input)").isEmpty()
        && before.text().matches("(?s).*= \"[^\"]*");
  }
}
