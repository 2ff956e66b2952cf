import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A client of H2, which brings all of that database into the build. */
public class Database {
    static int limit() {
        return 100;
    }

    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:");
             ResultSet rows = connection.createStatement().executeQuery(
                     "select sum(x) from system_range(1, " + limit() + ")")) {
            rows.next();
            System.out.println(rows.getLong(1));
        }
    }
}
