package frame

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
	"ttyrant/frontend/ui"
	"ttyrant/internal/userfile"
	"ttyrant/world/scene"
)

// Screenshot does the work of the command `screenshot FILE.png [COLSxROWS]`,
// given its arguments. The screen's size stands where they give none.
func (r *Renderer) Screenshot(s *scene.Scene, screen Screen, depth paint.Depth, args []string) error {
	path := args[0]
	if !strings.EqualFold(filepath.Ext(path), ".png") {
		return fmt.Errorf("a screenshot's name must end in .png, and %.60q does not", path)
	}
	if len(args) > 1 {
		if err := screen.SetSize(args[1], cells.MaxCols, cells.MaxRows); err != nil {
			return fmt.Errorf("a screenshot's %w", err)
		}
	}
	if err := checkReplaceable(path); err != nil {
		return err
	}
	var buf cells.Buffer
	var file bytes.Buffer
	r.Draw(&buf, s, screen)
	depth.Reduce(&buf)
	if err := buf.WritePNG(&file); err != nil {
		return err
	}
	return userfile.Write(path, file.Bytes())
}

// SetSize reads a size such as "80x24".
func (s *Screen) SetSize(size string, mostCols, mostRows int) error {
	cols, rows, _ := strings.Cut(strings.ToLower(size), "x")
	s.Cols, _ = strconv.Atoi(cols) // what is no number is 0, and too small
	s.Rows, _ = strconv.Atoi(rows)
	if ui.TooSmall(s.Cols, s.Rows) || s.Cols > mostCols || s.Rows > mostRows {
		return fmt.Errorf("size runs from %dx%d to %dx%d, not %.60q", ui.MinCols, ui.MinRows, mostCols, mostRows, size)
	}
	return nil
}

// checkReplaceable refuses a path that holds anything but an earlier screenshot.
func checkReplaceable(path string) error {
	file, err := userfile.Open(path, math.MaxInt64) // only its head is read
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() > 0 && !cells.IsOwnPNG(file) {
		return fmt.Errorf("%s is not marked as a ttyrant screenshot, so it stays; delete it or choose another name", path)
	}
	return nil
}
