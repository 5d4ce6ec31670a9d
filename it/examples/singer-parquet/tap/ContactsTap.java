import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Singer tap that sends one page of contacts each time, going on from its state. */
public class ContactsTap {
    private static final List<String> EMAILS =
            List.of("ada@example.com", "bot@test.invalid", "ben@example.org", "cy@example.com", "di@example.net");

    public static void main(String[] args) throws IOException {
        int from = number(List.of(args), "--state");
        int to = Math.min(EMAILS.size(), from + number(List.of(args), "--config"));
        System.err.println("sending contacts " + from + " to " + to);
        System.out.println("""
                {"type": "SCHEMA", "stream": "contacts", "key_properties": ["id"], "schema": {"type": "object"}}""");
        for (int id = from; id < to; id++) {
            System.out.println("""
                    {"type": "RECORD", "stream": "contacts", "record": {"id": %s, "email": "%s"}}"""
                    .formatted(id, EMAILS.get(id)));
        }
        System.out.println("{\"type\": \"STATE\", \"value\": {\"sent\": " + to + "}}");
    }

    /** The one number in the JSON file that follows the option, or 0 if the option is not given. */
    private static int number(List<String> args, String option) throws IOException {
        int at = args.indexOf(option);
        return at < 0 ? 0 : Integer.parseInt(Files.readString(Path.of(args.get(at + 1))).replaceAll("\\D", ""));
    }
}
