package kit.problem.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Patterns;
import kit.problem.document.Document.Role;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/**
 * Reads a saved page as a browser shows it. In sentences, formulas come out as TeX, and code in
 * backticks.
 */
final class Html {
  private static final int MAX_SHEETS_MB = 20;

  private final Lines lines = new Lines();
  private final Styles styles;

  // The line under way.
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder shown = new StringBuilder();
  private Role role;

  /** What an element hands down to those within it. */
  private record Look(boolean heading, boolean keepsSpaces, boolean monospaced) {
    Role role() {
      if (keepsSpaces && monospaced) return Role.PREFORMATTED;
      return heading ? Role.HEADING : monospaced ? Role.MONOSPACED : Role.TEXT;
    }
  }

  private Html(Element page) {
    styles = new Styles(page);
  }

  /** In the charset that it declares. */
  static Document read(Path file) {
    Data data = Data.of(file);
    try (InputStream in = data.open()) {
      Element page = Jsoup.parse(in, null, "");
      addSavedSheets(page, file.toAbsolutePath().normalize().getParent());
      return read(page);
    } catch (IOException e) {
      throw BadInput.unreadable(data.name(), e);
    }
  }

  /** A browser saves a page's style sheets in a folder beside it. No other file is read. */
  private static void addSavedSheets(Element page, Path folder) {
    long room = MAX_SHEETS_MB << 20;
    for (Element link : page.select("link[rel=stylesheet]")) {
      String name = link.attr("href").replaceFirst("[?#].*", "");
      try {
        Path sheet = folder.resolve(URLDecoder.decode(name.replace("+", "%2B"), UTF_8)).normalize();
        if (!sheet.startsWith(folder) || !Files.isRegularFile(sheet)) continue;
        Data saved = Data.of(sheet);
        room -= saved.size();
        if (room < 0) {
          throw new BadInput(
              sheet, "is past the limit of " + MAX_SHEETS_MB + " MB for a page's style sheets");
        }
        link.tagName("style").appendChild(new DataNode(new String(saved.bytes(), UTF_8)));
      } catch (IllegalArgumentException e) {
        continue; // it is no file's name
      }
    }
  }

  static Document read(String text) {
    return read(Jsoup.parse(text));
  }

  private static Document read(Element page) {
    String address =
        page.select("link[rel=canonical]").attr("href")
            + page.select("meta[property=og:url]").attr("content");
    if (!page.select(".lang-en").attr("style", "display: inline").isEmpty()) {
      page.select("span[class^=lang-]:not(.lang-en)").remove();
    }
    page.select(".katex")
        .forEach(formula -> formula.text("$" + formula.select("annotation").text() + "$"));
    page.select(".tex-span").prepend("$").append("$");
    page.select("script[type^=math/tex]")
        .forEach(
            formula -> formula.replaceWith(new Element("var").text("$" + formula.data() + "$")));
    Html html = new Html(page);
    html.add(page, new Look(false, false, false));
    html.endLine();
    return new Document(html.lines.all(), Document.Kind.PAGE, address);
  }

  private void add(Node node, Look around) {
    if (node instanceof TextNode words) add(words.getWholeText(), around);
    if (node instanceof DataNode raw) add(raw.getWholeData().replaceFirst("^\r?\n", ""), around);
    if (!(node instanceof Element element)) return;
    Styles.Style style = styles.of(element);
    if (style.isHidden()
        || around.keepsSpaces() && (style.isDecoration() || isCopyButton(element))) {
      return;
    }
    boolean pre = element.nameIs("pre");
    Look look =
        new Look(
            around.heading() || isHeading(element),
            style.keepsSpaces(around.keepsSpaces()),
            pre || style.isMonospaced(around.monospaced()) || around.role() == Role.PREFORMATTED);
    if (element.nameIs("br")) {
      endLine(look.role());
    } else if (element.nameIs("img")) {
      lines.mark(Role.UNREADABLE, "it has a picture");
    } else if (style.isBlock()) {
      addBlock(element, style, look, around);
    } else {
      addInline(element, look, around);
    }
  }

  private static boolean isCopyButton(Element element) {
    return element.childrenSize() == 0
        && element.className().matches("(?is).*(cop[yi]|btn|button|tooltip).*")
        && Label.COPY.is(element.ownText());
  }

  private void addChildren(Element element, Look look) {
    element.childNodes().forEach(child -> add(child, look));
  }

  private void addBlock(Element element, Styles.Style style, Look look, Look around) {
    endLine();
    if (element.normalName().matches("hr|address|footer|nav")) lines.mark(Role.RULE);
    if (element.normalName().matches("footer|nav")
        || element.nameIs("table") && addColumns(element, look)) return;
    addFenceLabel(element);
    int before = lines.all().size();
    addChildren(element, look);
    boolean code = look.role() == Role.PREFORMATTED;
    if (code
        && lines.all().size() == before
        && (around.role() != Role.PREFORMATTED || element.className().contains("line"))) {
      endLine(Role.PREFORMATTED);
    }
    endLine();
    boolean box =
        look.role() != around.role() && (code && !style.hasNoMargin() || look.heading())
            || element.normalName().matches("table|blockquote");
    if (box) lines.mark(Role.BOX_END);
  }

  /** Markdown may label a block of code as a sample, as in ```input1. */
  private void addFenceLabel(Element element) {
    Element code = element.nameIs("pre") ? element.firstElementChild() : null;
    Matcher label =
        Patterns.of("(?i)language-((?:in|out)put)(\\d*).*")
            .matcher(code == null ? "" : code.className());
    if (label.matches()) lines.add(Role.HEADING, "Sample " + label.group(1) + " " + label.group(2));
  }

  private void addInline(Element element, Look look, Look around) {
    if (element.normalName().matches("t[dh]")) add(" ", new Look(false, false, false));
    int start = text.length();
    int line = lines.all().size();
    addChildren(element, look);
    if (line != lines.all().size() || start == text.length()) return;
    if (element.nameIs("sub")) {
      wrap(start, "_{", "}");
    } else if (element.nameIs("sup")) {
      boolean word = text.substring(start).strip().matches("\\w+");
      wrap(start, word ? "^" : "^(", word ? "" : ")");
    } else if (element.nameIs("code")
        && around.role() != Role.PREFORMATTED
        && !isInString(element)) {
      wrap(start, "`", "`");
    }
  }

  private void wrap(int start, String open, String close) {
    String inner = text.substring(start).strip();
    text.replace(start, text.length(), open + inner + close);
  }

  private static boolean isInString(Element code) {
    Element label = code.firstElementSibling();
    return label.nameIs("strong")
        && label.ownText().contains("Input")
        && code.previousSibling() instanceof TextNode before
        && before.text().matches("(?s).*= \"[^\"]*+");
  }

  /**
   * Where samples stand side by side, each cell is to follow its own heading. Returns whether they
   * do.
   */
  private boolean addColumns(Element table, Look look) {
    List<Element> rows =
        table.children().stream()
            .flatMap(part -> part.children().stream())
            .filter(row -> row.nameIs("tr"))
            .toList();
    if (rows.isEmpty() || rows.stream().anyMatch(row -> row.childrenSize() < 2)) return false;
    Optional<Columns> own =
        Columns.of(rows.get(0).child(0).text(), rows.get(0).child(1).text())
            .filter(any -> rows.size() > 1);
    Optional<Columns> headings = own.or(this::takeHeadingsAbove);
    headings.ifPresent(
        columns -> {
          for (Element row : rows.subList(own.isPresent() ? 1 : 0, rows.size())) {
            addCell(columns.input(), row.child(0), look);
            addCell(columns.output(), row.child(1), look);
          }
        });
    return headings.isPresent();
  }

  private Optional<Columns> takeHeadingsAbove() {
    List<Document.Line> all = lines.all();
    int last = all.size() - 1;
    while (last >= 0 && all.get(last).isBlank()) last--;
    Optional<Columns> columns = last < 0 ? Optional.empty() : Columns.in(all.get(last).shown());
    if (columns.isPresent()) all.subList(last, all.size()).clear();
    return columns;
  }

  private void addCell(String heading, Element cell, Look look) {
    lines.add(Role.HEADING, heading);
    Styles.Style style = styles.of(cell);
    int before = lines.all().size();
    addChildren(
        cell, new Look(false, style.keepsSpaces(false), style.isMonospaced(look.monospaced())));
    endLine();
    List<Document.Line> inside = lines.all().subList(before, lines.all().size());
    if (inside.stream().noneMatch(line -> line.role() == Role.BOX_END)) {
      // The cell itself is the sample's box, in whatever fonts it is set.
      inside.replaceAll(
          line ->
              line.role() == Role.TEXT
                  ? new Document.Line(Role.MONOSPACED, line.shown(), line.shown(), line.number())
                  : line);
    }
    if (inside.isEmpty()) lines.add(Role.PREFORMATTED, "");
    lines.mark(Role.RULE);
  }

  private void add(String words, Look look) {
    String[] pieces =
        look.keepsSpaces() ? words.split("\r\n?|\n", -1) : new String[] {collapsed(words)};
    for (int i = 0; i < pieces.length; i++) {
      if (i > 0) endLine(look.role());
      text.append(pieces[i]);
      shown.append(pieces[i]);
      if (!Lines.plainSpaces(pieces[i]).isBlank()) {
        role =
            role == null || role == look.role()
                ? look.role()
                : look.heading() ? Role.HEADING : Role.TEXT;
      } else if (role == null && look.role() == Role.PREFORMATTED && !pieces[i].isEmpty()) {
        role = Role.PREFORMATTED;
      }
    }
  }

  /** A browser shows a run of white space as one space, and none at the start of a line. */
  private String collapsed(String words) {
    String one = Patterns.of("[ \t\r\n\f]+").matcher(words).replaceAll(" ");
    boolean afterSpace = text.isEmpty() || text.charAt(text.length() - 1) == ' ';
    return afterSpace && one.startsWith(" ") ? one.substring(1) : one;
  }

  /** Ends the line under way, if there is one. */
  private void endLine() {
    if (!text.isEmpty()) endLine(Role.TEXT);
  }

  /** The role is that of a blank line. */
  private void endLine(Role blank) {
    Role own = Objects.requireNonNullElse(role, blank);
    if (own == Role.PREFORMATTED) {
      lines.add(own, text.toString(), shown.toString());
    } else {
      lines.addText(
          own,
          Lines.plainSpaces(text.toString()).strip(),
          Lines.plainSpaces(shown.toString()).stripTrailing());
    }
    text.setLength(0);
    shown.setLength(0);
    role = null;
  }

  /** An editor may set a line of a sample as a heading, for its looks. A heading has words. */
  private static boolean isHeading(Element element) {
    return element.normalName().matches("h\\d")
        && element.text().codePoints().anyMatch(Character::isLetter);
  }
}
