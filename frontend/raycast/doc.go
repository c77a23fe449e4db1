// Package raycast draws a [scene.Scene] in the first person.
//
// [Renderer.Render] is the whole frame in order:
//
//   - view.go places the camera, and screen.go sets the colour grade.
//   - stage.go holds the level's tiles, and mover.go moves them.
//   - cast.go sends a ray through each column, and panel.go finds its doors and
//     grates. wall.go and sky.go draw what it meets, plane.go gathers the floors
//     and ceilings between into rows, and edge.go marks the rims of steps.
//   - column.go keeps what each ray's ledges and ceilings hide.
//   - billboard.go and blob.go list sprites, particles and beams, which
//     overlay.go sorts and draws among the grates.
//   - legibility.go dims the scenery and emphasises figures as the picture gets coarse.
//   - hand.go draws the weapon, and flash.go holds the picture to the flash limit.
//
// Light comes from lightmap.go and bake.go (fixed) and moving.go, walk.go finds
// its shadows, and shade.go applies it. commons.go is what a server's viewers share.
package raycast
