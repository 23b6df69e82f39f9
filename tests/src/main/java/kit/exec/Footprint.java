package kit.exec;

import java.io.DataInput;
import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a program's probes have seen of one run in a search.
 *
 * @param branches a bit for each way through a branch, with roughly how often it was taken
 * @param peaks for each sum or product, its largest result as a share of what its type holds: over
 *     1 is an overflow
 */
public record Footprint(BitSet branches, Map<Integer, Float> peaks) {
  public static final Footprint NONE = new Footprint(new BitSet(), Map.of());

  public static Footprint read(DataInput in) throws IOException {
    BitSet branches = new BitSet();
    for (int bit; (bit = in.readShort()) >= 0; ) branches.set(bit);
    Map<Integer, Float> peaks = new TreeMap<>();
    for (int site; (site = in.readShort()) >= 0; ) peaks.put(site, in.readFloat());
    return new Footprint(branches, peaks);
  }
}
