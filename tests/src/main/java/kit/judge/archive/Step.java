package kit.judge.archive;

/** One line of an archive's report to come: a job to do, or a row that is known without judging. */
sealed interface Step permits Job, Row {
  String name();
}
