find_sources(sources)
add_library(net STATIC ${sources})
target_link_libraries(net PRIVATE Boost::headers fmt::fmt OpenSSL::SSL PkgConfig::isal PkgConfig::ssh PkgConfig::uv PkgConfig::utf8proc
                                  Threads::Threads "${WSLAY}")
