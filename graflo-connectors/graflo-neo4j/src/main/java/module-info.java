/** Neo4j as a store of graphs. */
module io.graflo.neo4j {
    requires static org.jspecify;
    requires io.graflo.engine;
    requires org.neo4j.driver;

    provides io.graflo.spi.GraphStoreProvider with
            io.graflo.neo4j.Neo4jProvider;
}
