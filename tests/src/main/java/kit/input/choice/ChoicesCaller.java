package kit.input.choice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import kit.exec.run.child.MethodHost;
import kit.exec.run.child.Objection;
import kit.exec.run.child.Server;

/**
 * Calls a user's generate. A request is a size and choices. A result is their log and the text, or
 * nothing if they give none.
 */
public final class ChoicesCaller implements MethodHost.Caller {
  @Override
  public void call(Method method, byte[] request, OutputStream result) throws Exception {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(request));
    int size = in.readInt();
    Choices choices = Choices.read(in);
    try {
      String text = (String) Server.timed(() -> method.invoke(null, choices, size));
      if (text == null) throw Objection.wrong("no text");
      DataOutputStream out = new DataOutputStream(new BufferedOutputStream(result));
      choices.writeLog(out);
      out.write(text.getBytes(UTF_8));
      out.flush();
    } catch (InvocationTargetException e) {
      if (!(e.getCause() instanceof Choices.Unfit || e.getCause() instanceof StackOverflowError)) {
        throw e;
      }
    }
  }
}
