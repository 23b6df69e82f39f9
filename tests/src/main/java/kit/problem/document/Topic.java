package kit.problem.document;

import java.util.regex.Pattern;

/** What a section of a statement is about. Each has the headings that start it. */
public enum Topic {
  /** Two headings in one line, as a copy of a table has them. */
  SAMPLES_IN_ONE(
      "(?:sample|example) input[ \\d]*\\s+(?:(?:sample|example) output|output for (?:the )?sample"
          + " input)"),
  SAMPLE_INPUT("(?:sample|example) ?inputs?|input (?:sample|example)|\u5165\u529B\u4F8B"),
  SAMPLE_OUTPUT(
      "(?:sample|example) ?outputs?|output (?:sample|example)|output for (?:the )?sample"
          + " input|\u51FA\u529B\u4F8B"),
  EXAMPLE("examples?|samples?(?: tests?| cases?)?"),
  FORMAT("(?:input )?format"),
  INPUT("(?:the )?inputs?(?: specification| description| and output)?|\u8F93\u5165|\u5165\u529B"),
  OUTPUT("(?:the )?outputs?(?: specification| description| format)?|\u8F93\u51FA|\u51FA\u529B"),
  EXPECTED("expected(?: output| answer)?"),
  EXPLANATION(
      "exa?pl[a-z]{3,5}ions?(?: (?:of|for) (?:the )?samples?(?: input| output)?)?|\u89E3\u91CA"),
  CONSTRAINTS("constraints?|limits"),
  NOTE("notes?"),
  /** What holds of some tests only. */
  SUBTASK("subtasks?|partial \\w+|subscores?|scoring|hints?"),
  INTERACTION("(?:sample )?interaction(?: protocol)?"),
  PROSE("problem(?: statement)?"),
  OTHER("stdout|follow[- ]?up");

  /** Its groups are the words, their number, and what follows a colon. */
  final Pattern heading;

  Topic(String words) {
    heading =
        Pattern.compile(
            "(?i)[#*>\\s]*("
                + words
                + ")(?: ?#?(\\d{1,4}))?(?: ?copy)?[*\\s]*(?:[:\uFF1A][* ]*(.*))?");
  }
}
