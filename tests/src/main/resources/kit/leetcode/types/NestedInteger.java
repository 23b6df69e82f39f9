import java.util.ArrayList;
import java.util.List;

/** A number, or a list of more. */
class NestedInteger {
  private Integer integer;
  private List<NestedInteger> list = new ArrayList<>();

  NestedInteger() {}

  NestedInteger(int value) {
    integer = value;
  }

  public boolean isInteger() {
    return integer != null;
  }

  public Integer getInteger() {
    return integer;
  }

  public void setInteger(int value) {
    integer = value;
  }

  public void add(NestedInteger item) {
    integer = null;
    list.add(item);
  }

  public List<NestedInteger> getList() {
    return list;
  }
}
