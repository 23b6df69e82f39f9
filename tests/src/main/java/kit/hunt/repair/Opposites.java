package kit.hunt.repair;

import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.ElementFilter;

/** A method of the JDK for its counterpart, as max for min. */
final class Opposites implements ChangeKind {
  private static final List<List<String>> FAMILIES =
      Stream.of(
              "min max",
              "floor ceil",
              "floor ceiling lower higher",
              "floorKey ceilingKey lowerKey higherKey",
              "first last",
              "firstKey lastKey",
              "pollFirst pollLast",
              "peekFirst peekLast",
              "getFirst getLast",
              "addFirst addLast",
              "offerFirst offerLast",
              "removeFirst removeLast",
              "poll peek pop",
              "startsWith endsWith",
              "indexOf lastIndexOf",
              "toUpperCase toLowerCase",
              "isUpperCase isLowerCase",
              "print println",
              "next nextLine")
          .map(names -> List.of(names.split(" ")))
          .toList();

  @Override
  public void propose(Site site) {
    if (!(site.tree() instanceof MethodInvocationTree call)
        || !(site.element() instanceof ExecutableElement own)) {
      return;
    }
    String name = own.getSimpleName().toString();
    int end = site.child(call.getMethodSelect()).end();
    for (ExecutableElement other :
        ElementFilter.methodsIn(own.getEnclosingElement().getEnclosedElements())) {
      String otherName = other.getSimpleName().toString();
      if (other.asType().toString().equals(own.asType().toString())
          && FAMILIES.stream()
              .anyMatch(family -> family.contains(name) && family.contains(otherName))) {
        site.offer(end - name.length(), end, otherName);
      }
    }
  }
}
