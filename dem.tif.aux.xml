<PAMDataset>
  <PAMRasterBand band="1">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">0</MDI>
      <MDI key="STATISTICS_MAXIMUM">1162.8876953125</MDI>
      <MDI key="STATISTICS_MEAN">999.76461855934</MDI>
      <MDI key="STATISTICS_STDDEV">61.951665741777</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">100</MDI>
    </Metadata>
  </PAMRasterBand>
</PAMDataset>
