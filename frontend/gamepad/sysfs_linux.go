package gamepad

import (
	"cmp"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ttyrant/internal/plain"
)

// bitmap is a set of event codes, laid out as the kernel's are.
type bitmap [keyCount / bits.UintSize]uint

func (b *bitmap) bit(code uint16) int32 {
	return int32(b[code/bits.UintSize] >> (code % bits.UintSize) & 1)
}

func (b *bitmap) has(code uint16) bool { return b.bit(code) != 0 }

// hasAny reports whether a code from first to last is in the set.
func (b *bitmap) hasAny(first, last uint16) bool {
	for code := first; code <= last; code++ {
		if b.has(code) {
			return true
		}
	}
	return false
}

// parseBitmap reads sysfs's form: words in hexadecimal, the highest first.
func parseBitmap(text string) (b bitmap) {
	words := strings.Fields(text)
	slices.Reverse(words)
	for i, word := range words[:min(len(words), len(b))] {
		n, _ := strconv.ParseUint(word, 16, bits.UintSize)
		b[i] = uint(n)
	}
	return b
}

// description is what sysfs, which anyone may read, says of a device.
// It tells a controller from a keyboard without opening either.
type description struct {
	name, vendor, id               string
	identity                       identity
	keys, axes, relative, switches bitmap
	rumbles                        bool
}

// describe reads a device's folder in sysfs, and reports whether it is a game controller.
func describe(folder string) (d description, isController bool) {
	read := func(name string) string {
		text, _ := os.ReadFile(filepath.Join(folder, name)) // what is missing, the device does not have
		return plain.Text(strings.TrimSpace(string(text)))
	}
	d.keys, d.axes = parseBitmap(read("capabilities/key")), parseBitmap(read("capabilities/abs"))
	types := d.keys.hasAny(keyEscape, keyKeypadDot)
	points := d.keys.has(btnMouse) || d.keys.hasAny(btnDigitiser, btnGearDown-1)
	plays := d.keys.hasAny(btnJoystick, btnDigitiser-1) || d.keys.hasAny(btnGearDown, btnGearUp) || d.axes.hasAny(absThrottle, absBrake)
	if types || points || !plays {
		return d, false
	}
	d.relative, d.switches = parseBitmap(read("capabilities/rel")), parseBitmap(read("capabilities/sw"))
	effects := parseBitmap(read("capabilities/ff"))
	d.rumbles = effects.has(ffRumble)
	d.name, d.vendor = cmp.Or(read("name"), "Controller"), read("id/vendor")
	for i, file := range [...]string{"id/bustype", "id/vendor", "id/product", "id/version"} {
		number, _ := strconv.ParseUint(read(file), 16, 16)
		d.identity[i] = uint16(number)
	}
	d.id = d.vendor + ":" + read("id/product")
	if serialOrPort := cmp.Or(read("uniq"), read("phys")); serialOrPort != "" {
		d.id += "@" + serialOrPort
	}
	return d, true
}
