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
		cols, rows, _ := strings.Cut(strings.ToLower(args[1]), "x")
		screen.Cols, _ = strconv.Atoi(cols) // what is no number is 0, and too small
		screen.Rows, _ = strconv.Atoi(rows)
		if ui.TooSmall(screen.Cols, screen.Rows) || screen.Cols > cells.MaxCols || screen.Rows > cells.MaxRows {
			return fmt.Errorf("a screenshot's size runs from %dx%d to %dx%d, not %.60q", ui.MinCols, ui.MinRows, cells.MaxCols, cells.MaxRows, args[1])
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
