package kit.hunt.shrink;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class WeightTest {
  @Test
  void ordersTextsByHowHardTheyAreToRead() {
    List<String> rising =
        List.of(
            "", "a", "a ", "b", "A", "-", "/", ":", "0", "1", "-1", "2", "9", "-9", "10", "19",
            "20", "-20", "100", "\"\"", "0 0", "0   1", "1 0", "0 2", "1 1", "9 9", "0 10", "\"a\"",
            "\"z\"", "\"0\"", "\"A\"", "\" \"", "0 0 0", "\"10\"");
    for (int i = 0; i < rising.size(); i++) {
      for (int j = 0; j < rising.size(); j++) {
        int order = Weight.of(rising.get(i)).compareTo(Weight.of(rising.get(j)));
        assertEquals(
            Integer.compare(i, j), Integer.signum(order), rising.get(i) + " and " + rising.get(j));
      }
    }
  }

  @Test
  void countsItemsAndDigits() {
    Weight weight = Weight.of("[-120, 9]");
    assertEquals(List.of(5, 4, 129), List.of(weight.items(), weight.digits(), (int) weight.sum()));
  }
}
