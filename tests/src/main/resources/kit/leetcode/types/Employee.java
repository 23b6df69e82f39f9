import java.util.List;

/** An employee, with the ids of those who report to them. */
class Employee {
  public int id;
  public int importance;
  public List<Integer> subordinates;
}
