package art

import "image"

// Cutout is a picture that keeps only the part of each column that shows.
type Cutout struct {
	W, H int
	// Bounds holds all that shows. Posts describes its columns.
	Bounds image.Rectangle
	Posts  []Post

	texels []Texel
	// A paletted sheet's frames are kept as indices: a quarter of the memory.
	indices []uint8
	palette *[256]Texel
}

// Post is the part of a column that shows: rows Top up to Bottom. Its longest
// opaque run, which hides whatever is behind, is SolidTop up to SolidBottom.
type Post struct {
	start                              uint32
	Top, Bottom, SolidTop, SolidBottom uint16
}

// Read copies a post's texels into buffer, which must have room, and returns them.
func (c *Cutout) Read(p Post, buffer []Texel) []Texel {
	buffer = buffer[:p.Bottom-p.Top]
	if c.palette == nil {
		copy(buffer, c.texels[p.start:])
		return buffer
	}
	for i, index := range c.indices[p.start:][:len(buffer)] {
		buffer[i] = c.palette[index]
	}
	return buffer
}

// expand turns the cutout back into a bitmap.
func (c *Cutout) expand(b *Bitmap) {
	b.blank(c.W, c.H)
	for i, p := range c.Posts {
		c.Read(p, b.Column(c.Bounds.Min.X + i)[p.Top:])
	}
}

// pool is memory that cutouts share.
type pool struct {
	posts  []Post
	texels []Texel
}

// trim makes a cutout of a bitmap, in the pool's memory.
func (m *pool) trim(b *Bitmap) Cutout {
	c := Cutout{W: b.W, H: b.H}
	firstPost, firstTexel := len(m.posts), len(m.texels)
	for x := range b.W {
		p := postOf(b.Column(x))
		if p.Bottom == 0 && c.Bounds.Empty() {
			continue
		}
		p.start = uint32(len(m.texels) - firstTexel)
		m.posts, m.texels = append(m.posts, p), append(m.texels, b.Column(x)[p.Top:p.Bottom]...)
		c.Bounds = c.Bounds.Union(image.Rect(x, int(p.Top), x+1, int(p.Bottom)))
	}
	m.posts = m.posts[:firstPost+c.Bounds.Dx()]
	c.Posts, c.texels = m.posts[firstPost:], m.texels[firstTexel:]
	return c
}

func (m *pool) reset() { m.posts, m.texels = m.posts[:0], m.texels[:0] }

func postOf(column []Texel) (p Post) {
	top, bottom := 0, len(column)
	for bottom > 0 && column[bottom-1] == Invisible {
		bottom--
	}
	for top < bottom && column[top] == Invisible {
		top++
	}
	p.Top, p.Bottom = uint16(top), uint16(bottom)
	var run uint16
	for y := p.Top; y < p.Bottom; y++ {
		run++
		if column[y].Clear() > 0 {
			run = 0
		}
		if run > p.SolidBottom-p.SolidTop {
			p.SolidTop, p.SolidBottom = y+1-run, y+1
		}
	}
	return p
}
