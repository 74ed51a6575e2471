/* The one header for the authors of notations. Its parts, in author/, each cover one job. */
#ifndef LUDEX_AUTHOR_H
#define LUDEX_AUTHOR_H

#include "author/buffer.h"
#include "author/codes.h"
#include "author/diagnostics.h"
#include "author/driver.h"
#include "author/encoding.h"
#include "author/engine.h"
#include "author/forms.h"
#include "author/framing.h"
#include "author/game.h"
#include "author/hash.h"
#include "author/holding.h"
#include "author/json.h"
#include "author/map.h"
#include "author/marks.h"
#include "author/notation.h"
#include "author/options.h"
#include "author/record.h"
#include "author/rules.h"
#include "author/search.h"
#include "author/text.h"
#include "author/tree.h"
#include "author/validate.h"
#include "author/values.h"
#include "author/walk.h"

#endif
