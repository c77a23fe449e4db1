package content

import (
	"archive/zip"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
	"ttyrant/world/assets"
)

const (
	maxPathBytes = 512
	maxPathDepth = 16
	// maxPixels is what fills MaxModBytes once decoded.
	maxPixels = MaxModBytes / 4
)

// join resolves a path from one of a mod's folders, and refuses one that leaves the mod.
func join(folder, name string) (string, error) {
	slashed := strings.ReplaceAll(name, `\`, "/")
	joined := path.Join(folder, slashed)
	switch {
	case strings.ContainsAny(name, "\b\t\n\f\r\x1b"):
		return "", errors.New("between double quotes a backslash starts an escape; write / in a path, or use single quotes")
	case path.IsAbs(slashed) || strings.Contains(name, ":"):
		return "", leavesMod(name)
	}
	return joined, checkPath(joined, name)
}

// checkPath sees that a clean path from a mod's root is within the mod and the limits.
func checkPath(clean, written string) error {
	switch {
	case !fs.ValidPath(clean):
		return leavesMod(written)
	case len(clean) > maxPathBytes || strings.Count(clean, "/") > maxPathDepth:
		return fmt.Errorf("the path %.60q is over %d bytes long or %d folders deep", written, maxPathBytes, maxPathDepth)
	}
	return nil
}

func leavesMod(path string) error {
	return fmt.Errorf("the path %.60q leaves the mod; a mod reads only its own files", path)
}

func (l *loader) decodeFile(v reflect.Value, n *tomltree.Node) bool {
	from := l.origins[n.At.File]
	source := &l.sources[from.source]
	name, err := join(from.folder, n.Value)
	if err != nil {
		l.errors.at(n.At, "%v", err)
		return false
	}
	if !source.trusted {
		name, err = l.findFile(source.files, name)
		if err != nil {
			l.errors.at(n.At, "cannot read %s: %v", written(n), err)
			return false
		}
	}
	if root, onDisk := source.files.(*folder); onDisk {
		if art := filepath.Join(root.path, path.Dir(name)); !slices.Contains(l.pack.artFolders, art) {
			l.pack.artFolders = append(l.pack.artFolders, art)
		}
	}
	v.Set(reflect.ValueOf(assets.File{FS: source.files, Path: name}))
	return true
}

// findFile returns a file's true name. Like Windows and macOS it overlooks
// letter case and how accents are composed, so a mod made there loads anywhere.
func (l *loader) findFile(files fs.FS, name string) (string, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err == nil && info.Size() > MaxModBytes:
		return "", errTooLarge
	case err == nil && !info.IsDir() && !info.Mode().IsRegular():
		return "", errNotFile
	case pathEscapes(err):
		return "", errBadLink
	case !errors.Is(err, fs.ErrNotExist) || name == ".":
		return name, err
	}
	folder, err := l.findFile(files, path.Dir(name))
	if err != nil {
		return "", err
	}
	entries, _ := fs.ReadDir(files, folder) // if it cannot be listed, the file is not found
	l.work += len(entries)
	var names []string
	for _, entry := range entries {
		if strings.EqualFold(norm.NFC.String(entry.Name()), norm.NFC.String(path.Base(name))) {
			return path.Join(folder, entry.Name()), nil
		}
		names = append(names, entry.Name())
	}
	near := l.nearest(folder, path.Base(name), names)
	for _, entry := range entries {
		if below := path.Join(entry.Name(), path.Base(name)); entry.IsDir() && near == "" {
			if _, err := fs.Stat(files, path.Join(folder, below)); err == nil {
				near = below
			}
		}
	}
	if _, zipped := files.(*zip.Reader); zipped && utf8.RuneCountInString(name) < len(name) {
		return "", errors.New("the zip has no such file, or holds its name in a local code page; pack it with UTF-8 names" + advice(near, nil))
	}
	return "", errors.New("the mod has no such file" + advice(near, nil))
}

// pathEscapes recognises the error of an os.Root, which has no exported value.
func pathEscapes(err error) bool { return err != nil && strings.Contains(err.Error(), "path escapes") }

// checkFiles reads the head of each picture and recording that a mod brings or cuts anew.
func (l *loader) checkFiles() {
	r := l.pack.Rules
	pixels := 0
	measure := func(e *entry, file assets.File) (image.Point, bool) {
		if e.trusted || file.FS == nil || pixels > maxPixels {
			return image.Point{}, false
		}
		size, err := imageSize(file)
		pixels += size.X * size.Y
		if pixels > maxPixels {
			err = fmt.Errorf("with it the pictures unpack to more than %d MB", MaxModBytes>>20)
		}
		if err != nil {
			l.errors.at(e.node.Get("file").At, "cannot use %s: %v", written(e.node.Get("file")), err)
		}
		return size, err == nil
	}
	for _, e := range l.tables["sprite"].entries {
		if size, ok := measure(e, r.Sprites[e.index].File); ok {
			l.checkSheet(e, &r.Sprites[e.index], size)
		}
	}
	for _, e := range l.tables["texture"].entries {
		texture := &r.Textures[e.index]
		if size, ok := measure(e, texture.File); ok && texture.Frames > 1 && size.X%int(texture.Frames) != 0 {
			l.errors.at(e.node.Get("frames").At, "a picture %d pixels wide does not divide into %d frames", size.X, texture.Frames)
		}
	}
	for _, e := range l.tables["sound"].entries {
		l.checkRecording(e, r.Sounds[e.index].File)
	}
	for _, e := range l.tables["music"].entries {
		l.checkRecording(e, r.Music[e.index].File)
	}
}

func imageSize(file assets.File) (image.Point, error) {
	f, err := file.FS.Open(file.Path)
	if err != nil {
		return image.Point{}, err
	}
	defer f.Close()
	config, err := png.DecodeConfig(f)
	switch {
	case err != nil:
		return image.Point{}, errors.New("it is not a PNG picture")
	case max(config.Width, config.Height) > assets.MaxSide:
		return image.Point{}, fmt.Errorf("it is %d by %d pixels, and a side may be at most %d", config.Width, config.Height, assets.MaxSide)
	}
	return image.Pt(config.Width, config.Height), nil
}

// checkSheet sees that a sprite's frames are all on its picture.
func (l *loader) checkSheet(e *entry, sprite *assets.Sprite, size image.Point) {
	width, height := sprite.FrameSize(size.X, size.Y)
	if width > size.X || height > size.Y {
		l.errors.at(e.node.Get("frame").At, "a frame of %d by %d pixels does not fit on a picture of %d by %d", width, height, size.X, size.Y)
		return
	}
	if int(sprite.Stands) > height {
		l.errors.at(e.node.Get("stands").At, "stands is %d, but a frame is only %d pixels high", sprite.Stands, height)
	}
	frames := size.X / width * (size.Y / height)
	for _, field := range e.table.Item.Fields {
		if field.Kind != form.Table {
			continue
		}
		a, ok := reflect.TypeAssert[assets.Animation](reflect.ValueOf(sprite).Elem().FieldByIndex(field.Index))
		if end := int(a.First + a.Frames*a.Facings); ok && end > frames {
			l.errors.at(e.node.Get(field.Key).KeyAt, "%s runs to frame %d, but the picture's last is %d", field.Key, end-1, frames-1)
		}
	}
}

func (l *loader) checkRecording(e *entry, file assets.File) {
	if e.trusted || file.FS == nil {
		return
	}
	var head [12]byte
	f, err := file.FS.Open(file.Path)
	if err == nil {
		defer f.Close()
		_, err = io.ReadFull(f, head[:])
	}
	wave := string(head[8:]) == "WAVE"
	if err != nil || !wave && string(head[:4]) != "OggS" {
		l.errors.at(e.node.Get("file").At, "cannot use %s: it is not a WAV or Ogg Vorbis file", written(e.node.Get("file")))
	}
}
