package kit.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import kit.base.BadInput;
import kit.base.Text;
import kit.exec.Parallel;
import kit.problem.Preferences;

/** Takes problems from the Competitive Companion extension, until one click's are all there. */
public final class Listener {
  /** The extension posts to each of these without being told to. Other tools may hold some. */
  public static final List<Integer> PORTS = List.of(27121, 10043, 10045, 10042, 6174, 4244, 1327);

  private static final int MAX_MB = 16;

  private final Path parent;
  private final boolean stress;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Map<String, Integer> received = new HashMap<>();
  private final CompletableFuture<Void> done = new CompletableFuture<>();

  public Listener(Path parent, boolean stress, PrintWriter out, PrintWriter err) {
    this.parent = parent;
    this.stress = stress;
    this.out = out;
    this.err = err;
  }

  /** Listens on the first of the ports that is free. */
  public void run(List<Integer> ports) {
    HttpServer server = bind(ports);
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      server.setExecutor(threads);
      server.createContext("/", this::handle);
      server.start();
      out.println(
          "Listening on port "
              + server.getAddress().getPort()
              + ": click Competitive Companion on a problem's page.");
      Parallel.join(done);
    } finally {
      server.stop(0);
      threads.shutdown();
    }
  }

  private static HttpServer bind(List<Integer> ports) {
    try {
      return HttpServer.create(
          new InetSocketAddress(InetAddress.getLoopbackAddress(), ports.get(0)), 0);
    } catch (IOException e) {
      if (e instanceof BindException && ports.size() > 1) {
        return bind(ports.subList(1, ports.size()));
      }
      throw new BadInput(
          "port " + ports.get(0),
          "cannot be listened on (" + e.getMessage() + "): pass another with --port");
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    Page page = null;
    int status = 200;
    String origin = exchange.getRequestHeaders().getFirst("Origin");
    try (exchange) {
      byte[] body = exchange.getRequestBody().readNBytes((MAX_MB << 20) + 1);
      if (origin != null && !origin.matches("[a-z-]+-extension://.*")) {
        status = refuse(403, "a request: it comes from the web page " + Text.show(origin));
      } else if (!exchange.getRequestMethod().equals("POST")) {
        status = refuse(405, "a request: found no POST");
      } else if (body.length > MAX_MB << 20) {
        status = refuse(413, "a request: larger than the limit of " + MAX_MB + " MB");
      } else {
        try {
          page = Page.parse(new String(body, UTF_8));
        } catch (BadInput e) {
          status = refuse(400, e.getMessage());
        }
      }
      RuntimeException failure = page == null ? null : save(page);
      exchange.sendResponseHeaders(failure == null ? status : 500, -1);
      if (failure != null) done.completeExceptionally(failure);
    } finally {
      if (page != null) count(page);
    }
  }

  private int refuse(int status, String why) {
    err.println("Refused " + why);
    return status;
  }

  /** Returns what kept it from being saved, or null. */
  private synchronized RuntimeException save(Page page) {
    try {
      page.save(parent, Preferences.find(parent).template(), stress).forEach(out::println);
      return null;
    } catch (RuntimeException e) {
      return e;
    }
  }

  private synchronized void count(Page page) {
    if (page.batch() == null
        || received.merge(String.valueOf(page.batch().id()), 1, Integer::sum)
            >= page.batch().size()) {
      done.complete(null);
    }
  }
}
