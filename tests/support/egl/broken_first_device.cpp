// An EGL library for SDL_VIDEO_EGL_DRIVER. It is the system's, with one more device in front of the real
// ones. That device starts, but gives no context.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

#include <string_view>

namespace {

char broken_device;
bool is_broken_in_use = false;

template <class Function>
Function real(const char* name) {
  void* const library = dlopen("libEGL.so.1", RTLD_NOW);
  const auto look_up = reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(dlsym(library, "eglGetProcAddress"));
  return reinterpret_cast<Function>(look_up(name));
}

EGLBoolean query_devices(EGLint room, EGLDeviceEXT* devices, EGLint* count) {
  devices[0] = &broken_device;
  const EGLBoolean result =
      real<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(room - 1, devices + 1, count);
  ++*count;
  return result;
}

EGLDisplay get_display(EGLenum platform, void* device, const EGLint* attributes) {
  is_broken_in_use = device == &broken_device;
  if (EGLint count = 0; is_broken_in_use)
    real<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(1, &device, &count);
  return real<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT")(platform, device, attributes);
}

}  // namespace

EGLContext eglCreateContext(EGLDisplay dpy, EGLConfig config, EGLContext share_context,
                            const EGLint* attrib_list) {
  if (is_broken_in_use) return EGL_NO_CONTEXT;
  return real<PFNEGLCREATECONTEXTPROC>("eglCreateContext")(dpy, config, share_context, attrib_list);
}

auto eglGetProcAddress(const char* procname) -> void (*)() {
  const std::string_view name = procname;
  if (name == "eglQueryDevicesEXT") return reinterpret_cast<void (*)()>(query_devices);
  if (name == "eglGetPlatformDisplayEXT") return reinterpret_cast<void (*)()>(get_display);
  return real<void (*)()>(procname);
}
