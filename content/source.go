package content

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
	"ttyrant/internal/userfile"
	"ttyrant/systems/plugin"
)

//go:embed arsenal base maze
var embedded embed.FS

// MaxModBytes is the most that a mod may hold, packed or unpacked.
const MaxModBytes = 256 << 20

// More limits on one mod.
const (
	maxTextBytes = 16 << 20
	maxModFiles  = 20000
)

const (
	baseName  = "base"
	bindsName = "binds.cfg"
)

// Source is one mod, read but not yet understood. Any trouble in reading it is
// reported by [Compile], with all the other problems.
type Source struct {
	Mod
	// Binds holds each binds.cfg. They are checked by whoever has the table of commands.
	Binds []Binds

	// label begins the names of its files in messages.
	label string
	files fs.FS
	data  []dataFile
	// systems and format are set on the base game of a program that has plug-ins of its own.
	systems *plugin.Declarations
	format  *form.Form
	// trusted is set for what is built in, and so was checked before release.
	trusted bool
	// path is how it was named on disk, if that is where it is.
	path      string
	textBytes int64
	problems  Problems
}

// dataFile is a TOML file, and the folder of its mod that holds it.
type dataFile struct{ name, folder, text string }

// Base returns the base game.
func Base() Source { return readBase() }

// readBase gives every pack the same files, so that art which was decoded for one serves the next.
var readBase = sync.OnceValue(func() Source { return builtIn(baseName) })

func builtIn(name string) Source {
	files, _ := fs.Sub(embedded, name) // fails only for a malformed name
	s := FromFS(name, files)
	s.Source, s.trusted = name, true
	return s
}

// FromFS reads the mod that fills a file system.
func FromFS(name string, files fs.FS) Source {
	s := Source{Mod: Mod{Name: name}, label: name, files: files}
	s.readAll()
	return s
}

// FromText makes a mod of one TOML text, with no art or sound files.
func FromText(name, toml string) Source {
	s := Source{Mod: Mod{Name: name}, files: embed.FS{}}
	s.readText(name+".toml", strings.NewReader(toml), int64(len(toml)))
	return s
}

// fileName is what messages call one of the mod's files.
func (s *Source) fileName(name string) string {
	return filepath.Join(s.label, filepath.FromSlash(name))
}

func (s *Source) fail(name string, err error) {
	s.problems = append(s.problems, Problem{File: s.fileName(name), Message: userfile.Cause(err).Error()})
}

var (
	errTooLarge     = fmt.Errorf("a mod may hold at most %d MB once unpacked", MaxModBytes>>20)
	errTooManyFiles = fmt.Errorf("a mod may hold at most %d files", maxModFiles)
	errTooMuchText  = fmt.Errorf("a mod may hold at most %d MB of text", maxTextBytes>>20)
)

// readAll reads every text file, once it has seen that the whole is within the limits.
func (s *Source) readAll() {
	var texts []string
	var count, size int64
	err := fs.WalkDir(s.files, ".", func(name string, entry fs.DirEntry, err error) error {
		count++
		if count > maxModFiles {
			return errTooManyFiles
		}
		if name != "." && ignored(path.Base(name)) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		var info fs.FileInfo
		if err == nil {
			info, err = fs.Stat(s.files, name)
		}
		switch {
		case err != nil:
			s.fail(name, err)
		case entry.IsDir():
		case info.IsDir():
			s.fail(name, errors.New("a link to a folder is not followed; put the files in the mod itself"))
		case info.Size() > MaxModBytes-size:
			return errTooLarge
		default:
			size += info.Size()
			if isText(name) {
				texts = append(texts, name)
			} else if meant := misnamed(path.Base(name)); meant != "" {
				s.fail(name, fmt.Errorf("a file of this name is never read; did you mean %q?", meant))
			}
		}
		return nil
	})
	if err != nil {
		s.fail(".", err)
		return
	}
	for _, name := range texts {
		s.readFile(name)
	}
	if len(texts) == 0 && len(s.problems) == 0 {
		s.fail(".", errors.New("this is no mod: it holds no .toml file and no "+bindsName))
	}
}

// ignored reports whether a name is one that editors, version control and archivers leave about.
func ignored(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func isText(name string) bool {
	return hasExtension(name, ".toml") || isBinds(name)
}

func isBinds(name string) bool { return strings.EqualFold(path.Base(name), bindsName) }

func hasExtension(name string, extensions ...string) bool {
	for _, extension := range extensions {
		if len(name) >= len(extension) && strings.EqualFold(name[len(name)-len(extension):], extension) {
			return true
		}
	}
	return false
}

// misnamed returns the name that a file must have been meant to have, or "".
func misnamed(name string) string {
	stem := strings.TrimSuffix(name, path.Ext(name))
	switch {
	case hasExtension(name, ".txt") && isText(stem):
		return stem
	case hasExtension(name, ".tml", ".tmol", ".tom", ".tolm"):
		return stem + ".toml"
	case hasExtension(name, ".cfg"):
		return bindsName
	}
	return ""
}

func (s *Source) readFile(name string) {
	file, err := s.files.Open(name)
	if err != nil {
		s.fail(name, err)
		return
	}
	s.readOpened(name, file)
}

func (s *Source) readOpened(name string, file fs.File) {
	defer file.Close()
	if info, err := file.Stat(); err != nil {
		s.fail(name, err)
	} else {
		s.readText(name, file, info.Size())
	}
}

// readText takes in a text as any editor may have saved it.
func (s *Source) readText(name string, r io.Reader, size int64) {
	if s.textBytes > maxTextBytes {
		return // already reported
	}
	s.textBytes += size
	if s.textBytes > maxTextBytes {
		s.fail(name, errTooMuchText)
		return
	}
	raw, err := userfile.ReadAll(r, maxTextBytes)
	if err != nil {
		s.fail(name, err)
		return
	}
	text := userfile.Text(raw)
	if !utf8.ValidString(text) {
		bad := strings.IndexRune(text, utf8.RuneError)
		line, column := tomltree.Place{File: &tomltree.File{Text: text}, Offset: bad}.Position()
		s.problems = append(s.problems, Problem{s.fileName(name), line, column, "this character is in an old encoding; save the file as UTF-8"})
		return
	}
	if isBinds(name) {
		s.Binds = append(s.Binds, Binds{s.Name, s.fileName(name), text})
	} else {
		s.data = append(s.data, dataFile{s.fileName(name), path.Dir(name), text})
	}
}
