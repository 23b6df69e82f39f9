package kit.exec.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

/**
 * Ends the helpers that are no JVMs once the kit has gone, however it ends. It reads their process
 * numbers from a pipe, which the system closes then.
 */
public final class Reaper {
  private Reaper() {}

  public static void main(String[] args) throws IOException {
    List<ProcessHandle> helpers = new ArrayList<>();
    BufferedReader numbers = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String number; (number = numbers.readLine()) != null; ) {
      helpers.removeIf(helper -> !helper.isAlive());
      ProcessHandle.of(Long.parseLong(number)).ifPresent(helpers::add);
    }
    for (ProcessHandle helper : helpers) {
      List<ProcessHandle> descendants = helper.descendants().toList();
      helper.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
