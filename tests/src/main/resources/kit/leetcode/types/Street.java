/** A circular street of doors, 1 for an open one. */
class Street {
  private final int[] hidden;
  private int here;

  Street(int[] doors) {
    hidden = doors;
  }

  public void openDoor() {
    hidden[here] = 1;
  }

  public void closeDoor() {
    hidden[here] = 0;
  }

  public boolean isDoorOpen() {
    return hidden[here] == 1;
  }

  public void moveRight() {
    here = (here + 1) % hidden.length;
  }

  public void moveLeft() {
    here = (here + hidden.length - 1) % hidden.length;
  }
}
