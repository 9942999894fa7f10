import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Shuffles some numbers, says READY, and ends as its argument says, or else as the file /tmp/cue will. */
public class Job {
  public static void main(String[] arguments) throws Exception {
    var spark = new JavaSparkContext(new SparkConf());
    List<Integer> numbers = IntStream.rangeClosed(1, 100).boxed().toList();
    JavaPairRDD<Integer, Integer> sums =
        spark.parallelize(numbers, 2).mapToPair(it -> new Tuple2<>(it % 2, it)).reduceByKey(Integer::sum);
    System.out.println("READY " + sums.count());

    String cue = arguments.length > 0 ? arguments[0] : awaitCue();
    System.out.println("CUE " + cue);
    switch (cue) {
      case "finish" -> {
        System.out.println("RESULT " + sums.values().reduce(Integer::sum));
        spark.stop();
      }
      case "throw" -> throw new IllegalStateException("the input is missing");
      case "throw-beside-a-thread" -> {
        new Thread(() -> { while (true) LockSupport.park(); }).start();
        throw new IllegalStateException("the input is missing");
      }
      case "fill-the-heap" -> {
        var kept = new ArrayList<byte[]>();
        while (true) kept.add(new byte[8 << 20]);
      }
      case "fill-the-container" -> {
        var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        var outsideTheHeap = (sun.misc.Unsafe) field.get(null);
        for (int block = 0; block < 32; block++) {
          outsideTheHeap.setMemory(outsideTheHeap.allocateMemory(64 << 20), 64 << 20, (byte) 1);
        }
      }
      default -> throw new IllegalArgumentException(cue);
    }
  }

  private static String awaitCue() throws Exception {
    var file = Path.of("/tmp/cue");
    while (!Files.exists(file) || Files.size(file) == 0) Thread.sleep(200);
    return Files.readString(file).trim();
  }
}
