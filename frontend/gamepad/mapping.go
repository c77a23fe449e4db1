package gamepad

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"ttyrant/internal/userfile"
)

// MappingsFile is the usual name of a file of SDL's mappings.
const MappingsFile = "gamecontrollerdb.txt"

// identity is a device's bus, vendor, product and version.
type identity [4]uint16

// mapping is one line of SDL's: "GUID,name,a:b0,leftx:a0,dpup:h0.1,...".
type mapping struct {
	identity identity
	// sources holds such as "b0" under such as "a".
	sources map[string]string
}

// Mappings are SDL's descriptions of pads. Of two for one pad, the later counts.
type Mappings []mapping

// LoadMappings reads a file of mappings if it exists, and then those that SDL's two variables give.
// It returns what it could read, also with an error.
func LoadMappings(path string) (Mappings, error) {
	text, err := readMappings(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	named := os.Getenv("SDL_GAMECONTROLLERCONFIG_FILE")
	if named != "" {
		more, namedErr := readMappings(named)
		text, err = text+"\n"+more, errors.Join(err, namedErr)
	}
	return parseMappings(text + "\n" + os.Getenv("SDL_GAMECONTROLLERCONFIG")), err
}

func readMappings(path string) (string, error) {
	const mostBytes = 4 << 20
	data, err := userfile.Read(path, mostBytes)
	if err != nil {
		return "", fmt.Errorf("cannot read the pad mappings in %s: %w", path, userfile.Cause(err))
	}
	return userfile.Text(data), nil
}

// parseMappings skips, as SDL does, comments and the lines that are for other systems or have no GUID.
func parseMappings(text string) Mappings {
	var all Mappings
	for line := range strings.Lines(strings.ToLower(text)) {
		fields := strings.Split(line, ",")
		guid, err := hex.DecodeString(strings.TrimSpace(fields[0]))
		if err != nil || len(guid) != 16 || len(fields) < 3 {
			continue
		}
		m := mapping{sources: map[string]string{}}
		for i := range m.identity {
			m.identity[i] = binary.LittleEndian.Uint16(guid[4*i:])
		}
		for _, field := range fields[2:] {
			name, source, _ := strings.Cut(strings.TrimSpace(field), ":")
			m.sources[name] = source
		}
		platform := m.sources["platform"]
		if platform == "" || platform == "linux" {
			all = append(all, m)
		}
	}
	return all
}

// find returns the sources for a device, or else for another version of it, or nil.
func (all Mappings) find(device identity) map[string]string {
	for _, compared := range [...]int{len(device), len(device) - 1} {
		for _, m := range slices.Backward(all) {
			if slices.Equal(m.identity[:compared], device[:compared]) {
				return m.sources
			}
		}
	}
	return nil
}
