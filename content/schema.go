package content

import _ "embed"

//go:generate go run ../tools/refgen ..

// Schema is the JSON Schema of a mod's TOML files, with which editors complete and check them.
//
//go:embed mod.schema.json
var Schema string
