package main

import (
	"log"
	"os"
	"runtime/debug"
	"testing"

	"github.com/adrg/xdg"
)

// scratch is a folder that lasts for all the tests.
var scratch string

// TestMain keeps the tests out of the user's own data folder.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "ttyrant-data")
	if err == nil {
		err = os.Setenv("XDG_DATA_HOME", dir)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	scratch = dir
	debug.SetGCPercent(400) // each command leaves all its content as garbage
	xdg.Reload()
	m.Run()
}
