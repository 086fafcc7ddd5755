package dataset

var (
	ReadGeoAligned = readGeoAligned
	ReadGeoLambda  = readGeoLambda
	ReadGeoNames   = readGeoNames
	ReadGeoQueries = readGeoQueries
	ReadGeoXML     = readGeoXML
	ReadIDs        = readIDs
	ReadQuora      = readQuora
	ReadSplit      = readSplit
)
