package kit.problem.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.base.BadInput;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;
import org.jsoup.select.Selector;

/** What a page's own style sheets and attributes say of how an element is shown. */
final class Styles {
  private static final Set<String> READ =
      Set.of(
          "display",
          "visibility",
          "opacity",
          "user-select",
          "white-space",
          "font-family",
          "font-size",
          "position",
          "left",
          "top",
          "clip",
          "margin",
          "margin-bottom");
  private static final Set<String> UNSHOWN_TAGS =
      Set.of("head", "script", "style", "template", "noscript", "button", "select", "svg");

  /** The style sheets that hide these are other files, which a saved page may lack. */
  private static final Set<String> HIDDEN_CLASSES =
      Set.of(
          "hidden",
          "hide",
          "d-none",
          "sr-only",
          "visually-hidden",
          "source-code-for-copy",
          "MathJax",
          "MathJax_Preview");

  private static final Pattern LAST_NAME = Pattern.compile("([.#]?[\\w-]+)$");
  private static final Pattern TYPEWRITER =
      Pattern.compile("(?i)mono|courier|consol|menlo|typewriter");

  private static final Pattern CLASS_OR_ID = Pattern.compile("\\[[^]]*+]|([.#][\\w-]++)(?!\\\\)");
  private static final String FAR_OFF = "-\\d{3,}[a-z]+";

  /** So many times may a rule be tried on an element. Real pages take far fewer. */
  private static final int MAX_TRIES = 2_000_000;

  private record Rule(Evaluator selector, long weight, Map<String, String> values) {}

  /** By the tag, class or id that their selector ends in. */
  private final Map<String, List<Rule>> rules = new HashMap<>();

  /** All tags, classes and ids of the page. A rule that asks for another applies to nothing. */
  private final Set<String> used;

  private int count;
  private int tries;

  Styles(Element page) {
    used = page.stream().flatMap(Styles::names).collect(Collectors.toSet());
    page.select("style:not([media=print])").forEach(sheet -> read(sheet.data()));
  }

  /** Rules under a condition, such as those for print or a narrow screen, are left out. */
  private void read(String sheet) {
    String text = sheet.replaceAll("/\\*(?:[^*]++|\\*(?!/))*+\\*/|<!--|-->", "");
    int depth = 0;
    int start = 0;
    String selectors = "";
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '{' && depth++ == 0) {
        selectors = text.substring(start, at).strip();
        start = at + 1;
      } else if (c == '}' && depth > 0 && --depth == 0) {
        if (!selectors.startsWith("@")) add(selectors, declarations(text.substring(start, at)));
        start = at + 1;
      }
    }
  }

  private void add(String selectors, Map<String, String> values) {
    for (String selector : values.isEmpty() ? new String[0] : selectors.split(",")) {
      Matcher last = LAST_NAME.matcher(selector.strip());
      if (selector.contains(":") || !last.find() || !mayApply(selector)) continue;
      long weight =
          100 * selector.chars().filter(c -> c == '#').count()
              + selector.chars().filter(c -> c == '.').count();
      try {
        Rule rule =
            new Rule(QueryParser.parse(selector), (weight << Integer.SIZE) + count++, values);
        rules
            .computeIfAbsent(last.group(1).toLowerCase(Locale.ROOT), any -> new ArrayList<>())
            .add(rule);
      } catch (Selector.SelectorParseException e) {
        continue; // a browser passes over what it cannot parse too
      }
    }
  }

  private boolean mayApply(String selector) {
    return CLASS_OR_ID
        .matcher(selector.toLowerCase(Locale.ROOT))
        .results()
        .allMatch(name -> name.group(1) == null || used.contains(name.group(1)));
  }

  private static Stream<String> names(Element element) {
    return Stream.concat(
            Stream.of(element.normalName(), "#" + element.id()),
            element.classNames().stream().map(name -> "." + name))
        .map(name -> name.toLowerCase(Locale.ROOT));
  }

  private boolean applies(Rule rule, Element element) {
    if (++tries > MAX_TRIES) {
      throw new BadInput(
          "the page", "has too many rules of style to follow: type the samples as 1.in and 1.out");
    }
    return element.is(rule.selector());
  }

  private static Map<String, String> declarations(String text) {
    Map<String, String> values = new HashMap<>();
    for (String declaration : text.toLowerCase(Locale.ROOT).split(";")) {
      String[] parts = declaration.split(":", 2);
      if (parts.length == 2 && READ.contains(parts[0].strip())) {
        values.put(parts[0].strip(), parts[1].replace("!important", "").strip());
      }
    }
    return values;
  }

  Style of(Element element) {
    Map<String, String> values = new HashMap<>();
    if (element.hasAttr("face")) values.put("font-family", element.attr("face"));
    if (element.hasAttr("hidden")
        || UNSHOWN_TAGS.contains(element.normalName())
        || !Collections.disjoint(element.classNames(), HIDDEN_CLASSES)) {
      values.put("display", "none");
    }
    if (!rules.isEmpty()) {
      names(element)
          .flatMap(name -> rules.getOrDefault(name, List.of()).stream())
          .filter(rule -> applies(rule, element))
          .sorted(Comparator.comparing(Rule::weight))
          .forEach(rule -> values.putAll(rule.values()));
    }
    values.putAll(declarations(element.attr("style")));
    return new Style(element, values);
  }

  /** How one element is shown. */
  record Style(Element element, Map<String, String> values) {
    private boolean is(String property, String regex) {
      return values.containsKey(property) && values.get(property).matches(regex);
    }

    boolean isHidden() {
      return is("display", "none")
          || is("visibility", "hidden")
          || is("opacity", "0")
          || is("position", "absolute|fixed")
              && (is("left", FAR_OFF) || is("top", FAR_OFF) || is("clip", "rect\\([01px, ]*\\)"))
          || is("font-size", "0[a-z]*") && element.childrenSize() == 0;
    }

    /** Such as a line's number, which a reader sees but cannot copy. */
    boolean isDecoration() {
      return is("user-select", "none") && element.childrenSize() == 0;
    }

    boolean isBlock() {
      return values.containsKey("display") && !is("display", "inherit|initial")
          ? is("display", "block|flex|list-item|table|table-row|grid")
          : element.tag().isBlock() && !element.normalName().matches("t[dh]|ins|del")
              || element.normalName().matches("xmp|listing|textarea|center");
    }

    boolean keepsSpaces(boolean around) {
      if (values.containsKey("white-space")) {
        return is("white-space", "pre|pre-wrap|pre-line|break-spaces");
      }
      return around || element.normalName().matches("pre|xmp|listing|textarea");
    }

    boolean isMonospaced(boolean around) {
      if (values.containsKey("font-family")) {
        return TYPEWRITER.matcher(values.get("font-family")).find();
      }
      return around || element.normalName().matches("pre|xmp|listing|textarea|tt|code|kbd|samp");
    }

    /** Whether the next block joins it with no gap. */
    boolean hasNoMargin() {
      return is("margin", "0[a-z]*") || is("margin-bottom", "0[a-z]*|\\.0001pt");
    }
  }
}
