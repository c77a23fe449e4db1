package main

import (
	"log"
	"os"
	"testing"

	"github.com/adrg/xdg"
)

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
	xdg.Reload()
	m.Run()
}
