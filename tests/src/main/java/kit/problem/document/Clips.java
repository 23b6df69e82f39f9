package kit.problem.document;

import java.awt.geom.GeneralPath;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.util.Matrix;

/**
 * Follows the boxes that one page of a PDF clips its text to. Of a box that scrolls, a browser
 * prints only what is in view.
 */
final class Clips {
  /** A scroll bar's button is no larger, in points. */
  private static final double BUTTON = 15;

  private final List<Rectangle2D> buttons = new ArrayList<>();

  /** Around the path under way, or null. */
  private Rectangle2D bounds;

  void add(Point2D point) {
    if (bounds == null) bounds = new Rectangle2D.Double(point.getX(), point.getY(), 0, 0);
    bounds.add(point);
  }

  void endPath() {
    bounds = null;
  }

  /** Clips to the path under way. */
  void clip(PDGraphicsState state) {
    if (bounds == null) return;
    state.intersectClippingPath(new GeneralPath(bounds));
    if (Math.max(bounds.getWidth(), bounds.getHeight()) < BUTTON) buttons.add(bounds);
  }

  /** Whether a glyph of this width reaches the edge of its box, or that box has a scroll bar. */
  boolean cut(PDGraphicsState state, Matrix place, float width) {
    return state.getCurrentClippingPaths().stream()
        .map(Path2D::getBounds2D)
        .anyMatch(
            box ->
                !box.contains(place.transformPoint(0.3f * width, 0.5f))
                    || !box.contains(place.transformPoint(1.15f * width, -0.1f))
                    || buttons.stream().anyMatch(button -> adjoins(button, box)));
  }

  private static boolean adjoins(Rectangle2D button, Rectangle2D box) {
    boolean right = near(button.getMinX(), box.getMaxX()) && near(button.getMaxY(), box.getMaxY());
    boolean below = near(button.getMinX(), box.getMinX()) && near(button.getMaxY(), box.getMinY());
    return right || below;
  }

  private static boolean near(double one, double other) {
    return Math.abs(one - other) < 1;
  }
}
