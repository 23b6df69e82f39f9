package kit.stress.format;

import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Turns a problem's page, saved or copied, into lines of text with TeX. */
final class Markup {
  private static final Pattern TAG = Pattern.compile("(?i)</(var|pre|p|li|div|span|h\\d)>");

  private Markup() {}

  static String text(String saved) {
    if (!TAG.matcher(saved).find()) return copied(saved).replace('\u00A0', ' ');
    Document page = Jsoup.parse(saved);
    page.select("span.lang-ja, script, style, .btn-copy, .div-btn-copy").remove();
    page.select(".katex").forEach(formula -> formula.text(formula.select("annotation").text()));
    page.select("sub").forEach(index -> index.text("_{" + index.text() + "}"));
    page.select("sup").forEach(power -> power.text("^{" + power.text() + "}"));
    page.select("li code, p code").forEach(code -> code.text('"' + code.text() + '"'));
    StringBuilder text = new StringBuilder();
    append(page.body(), false, text);
    return text.toString().replace('\u00A0', ' ');
  }

  /** A copy of typeset formulas has each index and each power on a line of its own. */
  private static String copied(String text) {
    return text.contains("\n\u200B\n") || text.contains("10 \n") && text.contains("\u2264")
        ? text.replaceAll(" \n(.+)\n\u200B\n ", "_{$1}").replaceAll("(?<=\\d) \n(\\w+)\n ", "^{$1}")
        : text;
  }

  private static void append(Node node, boolean verbatim, StringBuilder text) {
    if (node instanceof TextNode words) text.append(verbatim ? words.getWholeText() : words.text());
    if (!(node instanceof Element element)) return;
    String gap =
        element.normalName().matches("p|pre|blockquote|div|li|ul|h\\d|tr|section") ? "\n\n" : "";
    text.append(element.nameIs("br") ? "\n" : gap);
    element
        .childNodes()
        .forEach(
            child ->
                append(child, verbatim || element.normalName().matches("pre|blockquote"), text));
    text.append(gap);
  }
}
