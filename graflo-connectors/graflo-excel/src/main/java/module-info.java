/** Excel workbooks as files. */
module io.graflo.excel {
    requires static org.jspecify;
    requires io.graflo.engine;
    requires org.dhatim.fastexcel.reader;

    provides io.graflo.spi.WorkbookReader with
            io.graflo.excel.XlsxReader;
}
