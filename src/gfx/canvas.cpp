#include "gfx/canvas.hpp"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <utility>

namespace echoes::gfx {
namespace {

template <typename Made>
Made* madeBySdl(Made* made) {
  if (made == nullptr) throw std::runtime_error(std::string("cannot draw: ") + SDL_GetError());
  return made;
}

SDL_Rect toSdl(Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

SDL_BlendMode toSdl(Blend blend) {
  switch (blend) {
    case Blend::Add: return SDL_BLENDMODE_ADD;
    case Blend::Multiply: return SDL_BLENDMODE_MOD;
    case Blend::Over: break;
  }
  return SDL_BLENDMODE_BLEND;
}

/// SDL's software renderer has its quick paths for this one byte order.
void sendPixels(const Image& image, SDL_Texture* texture) {
  void* memory = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(texture, nullptr, &memory, &pitch) != 0) return;
  for (int y = 0; y < image.height(); ++y) {
    const auto row = image.pixels().subspan(y * image.width(), image.width());
    std::ranges::transform(row, static_cast<Uint32*>(memory) + y * (pitch / 4), [](Colour colour) {
      // As one word, since the light is sent on every frame.
      const Uint32 abgr = SDL_SwapLE32(std::bit_cast<Uint32>(colour));
      return (abgr & 0xff00ff00U) | std::rotl(abgr & 0x00ff00ffU, 16);
    });
  }
  SDL_UnlockTexture(texture);
}

}  // namespace

Texture::Texture(Image image)
    : image_(std::move(image)),
      bounds_(image_.bounds()),
      opaque_(std::ranges::all_of(image_.pixels(), [](Colour colour) { return colour.a == 255; })) {}

Texture Texture::target(int width, int height, Cover cover) {
  Texture texture;
  texture.opaque_ = cover == Cover::Opaque;
  texture.bounds_ = {0, 0, width, height};
  return texture;
}

/// Owns the textures of one renderer, from one reset to the next.
class Canvas::Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    for (SDL_Texture* texture : textures_) SDL_DestroyTexture(texture);
  }

  void adopt(SDL_Texture* texture) { textures_.insert(texture); }
  void disownAll() { textures_.clear(); }
  void destroy(SDL_Texture* texture) {
    if (textures_.erase(texture) > 0) SDL_DestroyTexture(texture);
  }

 private:
  std::unordered_set<SDL_Texture*> textures_;
};

/// A renderer with no window. Its surface is never drawn on, since the frame is a target.
struct Canvas::Software {
  std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface{
      madeBySdl(SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888)), SDL_FreeSurface};
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer{
      madeBySdl(SDL_CreateSoftwareRenderer(surface.get())), [](SDL_Renderer* made) {
        // SDL leaks two commands if it must let go of a target itself.
        SDL_SetRenderTarget(made, nullptr);
        SDL_DestroyRenderer(made);
      }};
};

struct Texture::Upload {
  std::weak_ptr<Canvas::Device> device;
  SDL_Texture* handle;
};

void Texture::Release::operator()(Upload* upload) const {
  const std::unique_ptr<Upload> owned(upload);
  if (const auto device = owned->device.lock()) device->destroy(owned->handle);
}

Canvas::Canvas(int width, int height)
    : software_(std::make_unique<Software>()),
      renderer_(software_->renderer.get()),
      device_(std::make_shared<Device>()) {
  resize(width, height);
}

Canvas::Canvas(SDL_Renderer* renderer, int width, int height)
    : renderer_(renderer), device_(std::make_shared<Device>()) {
  resize(width, height);
}

Canvas::~Canvas() = default;

void Canvas::resize(int width, int height, int zoom) {
  zoom_ = zoom;
  frame_ = Texture::target(width * zoom, height * zoom, Texture::Cover::Opaque);
  select(frame_, bounds());
}

void Canvas::resetDevice() {
  device_ = std::make_shared<Device>();
  select(frame_, bounds());
}

void Canvas::replaceRenderer(SDL_Renderer* renderer) {
  disownTextures();
  renderer_ = renderer;
  resetDevice();
}

void Canvas::disownTextures() { device_->disownAll(); }

SDL_Texture* Canvas::uploaded(const Texture& texture) {
  const bool stale = std::exchange(texture.stale_, false);
  if (texture.upload_ && texture.upload_->device.lock() == device_) {
    if (stale) sendPixels(texture.image_, texture.upload_->handle);
    return texture.upload_->handle;
  }
  const bool isTarget = texture.image_.empty();
  SDL_Texture* handle = madeBySdl(SDL_CreateTexture(
      renderer_, texture.opaque_ ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
      isTarget ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STREAMING, texture.width(), texture.height()));
  device_->adopt(handle);
  texture.upload_.reset(new Texture::Upload{device_, handle});
  if (!isTarget) sendPixels(texture.image_, handle);
  return handle;
}

void Canvas::select(const Texture& target, Rect clip) {
  SDL_SetRenderTarget(renderer_, uploaded(target));
  target_ = &target;
  clip_ = clip;
  SDL_RenderSetScale(renderer_, toFloat(zoomOf(target)), toFloat(zoomOf(target)));
  const SDL_Rect area = toSdl(clip);
  SDL_RenderSetClipRect(renderer_, &area);
}

void Canvas::setPen(Colour colour, Blend blend) {
  const bool replaces = blend == Blend::Over && colour.a == 255;
  SDL_SetRenderDrawBlendMode(renderer_, replaces ? SDL_BLENDMODE_NONE : toSdl(blend));
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
}

void Canvas::clear(Colour colour) {
  setPen(colour, Blend::Over);
  SDL_RenderClear(renderer_);
}

void Canvas::fill(Rect area, Colour colour, Blend blend) {
  const Rect seen = area.clippedTo(clip_);
  if (seen.empty() || colour.a == 0) return;
  setPen(colour, blend);
  const SDL_Rect rect = toSdl(seen);
  SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::outline(Rect area, Colour colour) {
  if (area.width <= 2 || area.height <= 2) {
    fill(area, colour);
    return;
  }
  fill({area.x, area.y, area.width, 1}, colour);
  fill({area.x, area.bottom() - 1, area.width, 1}, colour);
  fill({area.x, area.y + 1, 1, area.height - 2}, colour);
  fill({area.right() - 1, area.y + 1, 1, area.height - 2}, colour);
}

void Canvas::line(Pixel from, Pixel to, Colour colour) {
  if (clip_.empty()) return;
  setPen(colour, Blend::Over);
  SDL_RenderDrawLine(renderer_, from.x, from.y, to.x, to.y);
}

void Canvas::draw(const Texture& texture, Pixel at, const Style& style) {
  draw(texture, texture.bounds(), at, style);
}

void Canvas::draw(const Texture& texture, Rect part, Pixel at, const Style& style) {
  drawScaled(texture, part, {at.x, at.y, part.width, part.height}, style);
}

void Canvas::drawScaled(const Texture& texture, Rect part, Rect area, const Style& style) {
  const std::uint8_t alpha = toByte(style.alpha * 255);
  if (texture.empty() || part.empty() || alpha == 0 || area.clippedTo(clip_).empty()) return;
  SDL_Texture* handle = uploaded(texture);
  const bool replaces = texture.opaque_ && style.blend == Blend::Over && alpha == 255;
  SDL_SetTextureBlendMode(handle, replaces ? SDL_BLENDMODE_NONE : toSdl(style.blend));
  SDL_SetTextureColorMod(handle, style.tint.r, style.tint.g, style.tint.b);
  SDL_SetTextureAlphaMod(handle, alpha);
  const SDL_ScaleMode wanted = style.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
  SDL_ScaleMode mode = wanted;
  SDL_GetTextureScaleMode(handle, &mode);
  if (mode != wanted) SDL_SetTextureScaleMode(handle, wanted);
  const SDL_Rect from = toSdl(part);
  const SDL_Rect to = toSdl(area);
  SDL_RenderCopyEx(renderer_, handle, &from, &to, 0, nullptr,
                   style.flip ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Canvas::clipped(Rect area, const std::function<void()>& drawing) {
  const Rect before = clip_;
  select(*target_, area.clippedTo(before));
  drawing();
  select(*target_, before);
}

void Canvas::drawInto(Texture& target, const std::function<void()>& drawing) {
  const Texture& before = *target_;
  const Rect clip = clip_;
  select(target, target.bounds());
  drawing();
  select(before, clip);
}

Image Canvas::read() {
  Image image(target_->width(), target_->height());
  SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels().data(), image.width() * 4);
  if (target_->opaque_) {
    for (Colour& colour : image.pixels()) colour.a = 255;
  }
  return image;
}

void Canvas::present(Rect viewport) {
  SDL_SetRenderTarget(renderer_, nullptr);
  clear(rgb(0x000000));
  clip_ = viewport;
  drawScaled(frame_, frame_.bounds(), viewport);
  SDL_RenderPresent(renderer_);
  select(frame_, bounds());
}

}  // namespace echoes::gfx
