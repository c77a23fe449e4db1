package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// platform builds the program for one platform, and packs it with the staged files under one top folder.
func platform(stage, version, system, processor string) (name string, archive []byte, err error) {
	name = fmt.Sprintf("ttyrant-%s-%s-%s", version, system, processor)
	root := stage + "-" + name
	top, program := filepath.Join(root, name), "ttyrant"
	if system == "windows" {
		program += ".exe"
	}
	if err := os.CopyFS(top, os.DirFS(stage)); err != nil {
		return "", nil, err
	}
	if err := build(filepath.Join(top, program), "GOOS="+system, "GOARCH="+processor); err != nil {
		return "", nil, err
	}

	var packed bytes.Buffer
	if system == "windows" {
		zipped := zip.NewWriter(&packed)
		err = errors.Join(zipped.AddFS(os.DirFS(root)), zipped.Close())
		return name + ".zip", packed.Bytes(), err
	}
	squeezed := gzip.NewWriter(&packed)
	taped := tar.NewWriter(squeezed)
	err = errors.Join(taped.AddFS(os.DirFS(root)), taped.Close(), squeezed.Close())
	return name + ".tar.gz", packed.Bytes(), err
}
