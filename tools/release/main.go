// Command release builds static archives for every platform, with checksums.
// Run it from the module's root: go run ./tools/release [FOLDER]
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	folder := "dist"
	if len(os.Args) > 1 {
		folder = os.Args[1]
	}
	if err := release(folder); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(folder string) error {
	work, err := os.MkdirTemp("", "ttyrant-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)

	// The program itself gives the version, the completions and the manual's text.
	host, stage := filepath.Join(work, "host.exe"), filepath.Join(work, "stage")
	if err := build(host); err != nil {
		return err
	}
	version, err := run(host, "--version")
	if err != nil {
		return err
	}
	number := strings.Fields(version[strings.IndexAny(version, "0123456789"):])[0]
	if err := stageCommon(stage, host, number); err != nil {
		return err
	}

	var checksums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := platform(stage, number, system, processor)
			if err == nil {
				err = write(filepath.Join(folder, name), archive)
			}
			if err != nil {
				return err
			}
			fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Printf("%s\t%.1f MB\n", filepath.Join(folder, name), float64(len(archive))/1e6)
		}
	}
	return write(filepath.Join(folder, "SHA256SUMS"), checksums.Bytes())
}

func build(output string, environment ...string) error {
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", output, "./cmd/ttyrant")
	cmd.Env, cmd.Stderr = append(append(os.Environ(), "CGO_ENABLED=0"), environment...), os.Stderr
	return cmd.Run()
}

func run(program string, args ...string) (string, error) {
	output, err := exec.Command(program, args...).Output()
	if err != nil {
		return "", fmt.Errorf("ttyrant %s: %w", strings.Join(args, " "), err)
	}
	return string(output), nil
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// stageCommon fills a folder with all that an archive holds but the program.
func stageCommon(stage, host, version string) error {
	files := map[string]string{}
	for shell, name := range map[string]string{"bash": "ttyrant.bash", "zsh": "_ttyrant", "fish": "ttyrant.fish", "powershell": "ttyrant.ps1"} {
		script, err := run(host, "completion", shell)
		if err != nil {
			return err
		}
		files["completions/"+name] = script
	}
	page, err := manual(host, version)
	if err != nil {
		return err
	}
	files["man/ttyrant.6"] = page
	for _, name := range []string{"README.md", "CHANGELOG.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		files[name] = string(text)
	}
	files["THIRD-PARTY-LICENSES"], err = licences()
	if err != nil {
		return err
	}
	for name, text := range files {
		if err := write(filepath.Join(stage, name), []byte(text)); err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(stage, "docs"), os.DirFS("docs"))
}

// licences gathers the licence of each module that is linked in on any platform.
func licences() (string, error) {
	var text strings.Builder
	seen := map[string]bool{"": true}
	for _, system := range []string{"linux", "darwin", "windows"} {
		cmd := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/ttyrant")
		cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system), os.Stderr
		modules, err := cmd.Output()
		if err != nil {
			return "", err
		}
		for line := range strings.Lines(string(modules)) {
			module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
			if seen[module] {
				continue
			}
			seen[module] = true
			licenceFiles, _ := fs.Glob(os.DirFS(dir), "LICEN[CS]E*") // only a malformed pattern fails
			copyingFiles, _ := fs.Glob(os.DirFS(dir), "COPYING*")
			for _, name := range append(licenceFiles, copyingFiles...) {
				licence, err := os.ReadFile(filepath.Join(dir, name))
				if err != nil {
					return "", err
				}
				fmt.Fprintf(&text, "==== %s ====\n\n%s\n", module, licence)
			}
		}
	}
	return text.String(), nil
}
