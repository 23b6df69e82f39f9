package kit.golden;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.problem.Home;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The form that lets each solution be pasted whole. */
class PasteTest {
  @ParameterizedTest
  @CsvSource({"Main.java, Main", "Zuma.java, Zuma Solution ZumaReader"})
  void isAsciiWithTheseClassesAndNoneIsPublic(String file, String classes) {
    Source source = Home.source(file);
    Outline outline = source.outline();
    assertEquals(List.of(classes.split(" ")), outline.classes());
    assertEquals("", outline.packageName());
    assertTrue(source.text().chars().allMatch(c -> c < 128));
    assertFalse(source.text().matches("(?s).*public (final )?class .*"));
  }
}
